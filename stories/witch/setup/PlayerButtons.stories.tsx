import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PlayerButtons } from '../../../src/witch/setup/PlayerButtons';
import type { PlayerButtonsProps } from '../../../src/witch/setup/PlayerButtons';
import { inScene } from '../sample';

export default {
  title: 'witch/setup/PlayerButtons',
  render: inScene(PlayerButtons),
  args: { players: 2, hasBot: false, onPickBot: fn(), onPick: fn(), onRefused: fn() },
} satisfies Meta<PlayerButtonsProps>;

type Story = StoryObj<PlayerButtonsProps>;

export const Two: Story = {};
