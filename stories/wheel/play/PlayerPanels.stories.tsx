import type { Meta, StoryObj } from '@storybook/html';
import { PlayerPanels } from '../../../src/wheel/play/PlayerPanels';
import type { PlayerPanelsProps } from '../../../src/wheel/play/PlayerPanels';
import { CALLED, onSet, sceneAfter, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/play/PlayerPanels',
  render: onSet(PlayerPanels, '82em'),
  args: { players: sceneAfter(CALLED).players },
} satisfies Meta<PlayerPanelsProps>;

type Story = StoryObj<PlayerPanelsProps>;

export const Three: Story = {};
export const Six: Story = { args: { players: sceneAfter(CALLED, SIX_SEATS).players } };
