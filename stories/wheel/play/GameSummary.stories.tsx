import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { GameSummary } from '../../../src/wheel/play/GameSummary';
import type { GameSummaryProps } from '../../../src/wheel/play/GameSummary';
import { onSet, sceneAfter, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/play/GameSummary',
  render: onSet(GameSummary),
  args: {
    standings: [
      { seat: 1, name: 'Maple', total: 8400, place: 1 },
      { seat: 0, name: 'You', total: 3150, place: 2 },
      { seat: 2, name: 'Rocco', total: 0, place: 3 },
    ],
    isMotionReduced: false,
    onPlayAgain: fn(),
  },
} satisfies Meta<GameSummaryProps>;

type Story = StoryObj<GameSummaryProps>;

export const OneWinner: Story = {};
export const TieBroken: Story = {
  args: {
    standings: [
      { seat: 1, name: 'Maple', total: 3150, place: 1 },
      { seat: 0, name: 'You', total: 3150, place: 2 },
    ],
  },
};
export const SixTied: Story = {
  args: { standings: sceneAfter([{ type: 'START' }], SIX_SEATS).standings },
};
