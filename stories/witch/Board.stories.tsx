import { allLegalMoves } from '../../machines/kit';
import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup, witch } from '../../machines/witch';
import type { Move } from '../../machines/witch';
import { connectSquares } from '../../src/witch/connect';
import { tileArtUrl } from '../../src/witch/theme-files';
import { Board } from '../../src/witch/Board';
import type { BoardProps } from '../../src/witch/Board';
import { ASKING, flips, inScene, snapshotAfter } from './sample';

function squaresAfter(moves: Move[]): BoardProps['squares'] {
  const snapshot = snapshotAfter(moves);
  return connectSquares(snapshot, allLegalMoves(witch, snapshot));
}

export default {
  title: 'witch/Board',
  render: inScene(Board),
  args: {
    grid: sampleSetup.grid,
    squares: squaresAfter([]),
    backUrl: tileArtUrl(sampleSetup.theme, 'back'),
    swapProgress: 1,
    onPick: fn(),
  },
} satisfies Meta<BoardProps>;

type Story = StoryObj<BoardProps>;

export const Covered: Story = {};
export const Unlike: Story = { args: { squares: squaresAfter(flips(1, 3)) } };
export const Asking: Story = { args: { squares: squaresAfter(ASKING) } };
export const Peeking: Story = { args: { squares: squaresAfter(flips(0)), countdown: 4 } };
export const Swapping: Story = { args: { squares: squaresAfter(flips(2)), swapProgress: 0.3 } };
