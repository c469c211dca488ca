import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/witch';
import { connectTiles } from '../../../src/witch/board/connect';
import { artUrl } from '../../../src/witch/content/theme-files';
import { Board } from '../../../src/witch/board/Board';
import type { BoardProps } from '../../../src/witch/board/Board';
import { ASKING, flips, inScene, viewAfter } from '../sample';

export default {
  title: 'witch/board/Board',
  render: inScene(Board),
  args: {
    grid: sampleSetup.grid,
    tiles: connectTiles(viewAfter([])),
    backUrl: artUrl(sampleSetup.theme, 'back'),
    swapProgress: 1,
    canFlip: () => true,
    onPick: fn(),
  },
} satisfies Meta<BoardProps>;

type Story = StoryObj<BoardProps>;

export const Covered: Story = {};
export const Unlike: Story = { args: { tiles: connectTiles(viewAfter(flips(1, 3))) } };
export const Asking: Story = { args: { tiles: connectTiles(viewAfter(ASKING)) } };
export const Peeking: Story = { args: { tiles: connectTiles(viewAfter(flips(0))), countdown: 4 } };
export const Swapping: Story = {
  args: { tiles: connectTiles(viewAfter(flips(2))), swapProgress: 0.3 },
};
