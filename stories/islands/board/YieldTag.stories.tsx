import type { Meta, StoryObj } from '@storybook/html';
import { boundsOf, pointOf } from '../../../src/islands/board/board-layout';
import { YieldTag } from '../../../src/islands/board/YieldTag';
import type { YieldTagProps } from '../../../src/islands/board/YieldTag';
import { overTerrain, UNTOUCHED } from './scenes';

export default {
  title: 'islands/board/YieldTag',
  render: overTerrain(YieldTag),
  args: {
    at: pointOf(UNTOUCHED.grid, { site: 'corner', id: 2 }),
    tiles: [
      { terrain: 'wood', number: 6 },
      { terrain: 'wheat', number: 9 },
      { terrain: 'sheep', number: 5 },
    ],
    within: boundsOf(UNTOUCHED),
  },
} satisfies Meta<YieldTagProps>;

type Story = StoryObj<YieldTagProps>;

export const ThreeHexes: Story = {};
