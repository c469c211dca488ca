import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { DiceTray } from '../../../src/islands/table/DiceTray';
import type { DiceTrayProps } from '../../../src/islands/table/DiceTray';
import { mountThemed } from '../themed';

export default {
  title: 'islands/table/DiceTray',
  render: mountThemed(DiceTray),
  args: { roll: null, isRolling: false, onRoll: fn(), onSkip: fn() },
} satisfies Meta<DiceTrayProps>;

type Story = StoryObj<DiceTrayProps>;

export const Unthrown: Story = {};
export const Producing: Story = {
  args: {
    roll: {
      dice: [5, 3],
      total: 8,
      production: {
        hexes: [3, 9],
        blocked: 12,
        claims: [
          { colour: 'red', good: 'ore', count: 3 },
          { colour: 'red', good: 'gold', count: 1 },
          { colour: 'white', good: 'gold', count: 2 },
        ],
      },
    },
  },
};
export const Rolling: Story = { args: { ...Producing.args, isRolling: true } };
export const Seven: Story = {
  args: { roll: { dice: [1, 6], total: 7, production: { hexes: [], blocked: null, claims: [] } } },
};
