import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { namedPortraits } from '../../src/witch/connect';
import { WinDialog } from '../../src/witch/WinDialog';
import type { WinDialogProps } from '../../src/witch/WinDialog';
import { ALL_NAMED, inScene, snapshotAfter } from './sample';

const result = { score: 360, attempts: 6, time: 48_000 };

export default {
  title: 'witch/WinDialog',
  render: inScene(WinDialog),
  args: {
    verdict: 'You named them all!',
    levelLabel: 'EASY',
    result,
    best: result,
    scores: [360],
    portraits: namedPortraits(snapshotAfter(ALL_NAMED)),
    onPlayAgain: fn(),
  },
} satisfies Meta<WinDialogProps>;

type Story = StoryObj<WinDialogProps>;

export const NewBest: Story = {};
export const Tie: Story = {
  args: {
    verdict: 'Players 1 and 3 share the win!',
    scores: [360, 95, 360],
    best: { ...result, score: 505 },
  },
};
