import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { namedPortraits } from '../../../src/witch/play/connect';
import { WinDialog } from '../../../src/witch/play/WinDialog';
import type { WinDialogProps } from '../../../src/witch/play/WinDialog';
import { ALL_NAMED, inScene, viewAfter } from '../sample';

const result = { score: 360, attempts: 6, time: 48_000 };

export default {
  title: 'witch/play/WinDialog',
  render: inScene(WinDialog),
  args: {
    verdict: 'You named them all!',
    levelLabel: 'EASY',
    result,
    best: result,
    names: ['Player 1', 'Player 2', 'Player 3'],
    scores: [360],
    portraits: namedPortraits(viewAfter(ALL_NAMED)),
    missed: [],
    onPractise: fn(),
    onPlayAgain: fn(),
    onRefused: fn(),
  },
} satisfies Meta<WinDialogProps>;

type Story = StoryObj<WinDialogProps>;

export const NewBest: Story = {};
export const NotTheBest: Story = { args: { best: { ...result, score: 505 } } };
export const WithMisses: Story = {
  args: { missed: namedPortraits(viewAfter(ALL_NAMED)).slice(1) },
};
export const Tie: Story = {
  args: {
    verdict: 'Players 1 and 3 share the win!',
    scores: [360, 95, 360],
    best: undefined,
  },
};
