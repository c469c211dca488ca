import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { USUAL_CHOICE } from '../../../src/wheel/setup/choice';
import { ShowSetup } from '../../../src/wheel/setup/ShowSetup';
import type { ShowSetupProps } from '../../../src/wheel/setup/ShowSetup';
import { onSet, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/setup/ShowSetup',
  render: onSet(ShowSetup, '46em'),
  args: { choice: USUAL_CHOICE, onChange: fn(), onOpenPlayers: fn(), onOpenLists: fn() },
} satisfies Meta<ShowSetupProps>;

type Story = StoryObj<ShowSetupProps>;

export const FullShowForSix: Story = {
  args: { choice: { ...USUAL_CHOICE, format: 'full', seats: SIX_SEATS.seats } },
};
