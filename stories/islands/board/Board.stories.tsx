import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { fogHexes, layBoard, sampleSetup } from '../../../machines/islands';
import { Board } from '../../../src/islands/board/Board';
import type { BoardProps } from '../../../src/islands/board/Board';
import { sceneOf } from '../../../src/islands/board/scene';
import type { Place, Preview, Spot } from '../../../src/islands/board/scene';
import { describe } from '../../../src/islands/feedback/names';
import { mountThemed } from '../themed';
import { EXPLORED, SETTLED } from './scenes';

const board = layBoard(sampleSetup);
const scene = sceneOf(board);

function lit(site: Place['site'], ids: number[], preview: Preview): Spot[] {
  return ids.map((id) => ({
    site,
    id,
    name: describe(scene, [], { site, id }),
    preview,
  }));
}

export default {
  title: 'islands/board/Board',
  render: mountThemed(Board, { width: '100%', height: '85vh' }),
  args: { scene, spots: lit('hex', fogHexes(board), { kind: 'reveal' }), onPick: fn() },
} satisfies Meta<BoardProps>;

type Story = StoryObj<BoardProps>;

export const Exploring: Story = {};
export const LitCorners: Story = {
  args: { spots: lit('corner', [0, 2, 4, 6, 8], { kind: 'settlement', colour: 'blue' }) },
};
export const PlacingTheRobber: Story = {
  args: { spots: lit('hex', [0, 4, 5], { kind: 'robber' }) },
};
export const FogLifting: Story = {
  args: {
    scene: { ...EXPLORED, lifting: [8] },
    spots: [],
  },
};
export const Producing: Story = { args: { scene: { ...SETTLED, glowing: [0] } } };

export const WithCallouts: Story = {
  args: {
    marks: [
      { place: { site: 'edge', id: 20 }, text: 'From' },
      { place: { site: 'edge', id: 24 }, text: 'To' },
    ],
  },
};
