import type { Meta, StoryObj } from '@storybook/html';
import { boundsOf } from '../../../src/islands/board/board-layout';
import { Callout } from '../../../src/islands/board/Callout';
import type { CalloutProps } from '../../../src/islands/board/Callout';
import { overTerrain, UNTOUCHED } from './scenes';

export default {
  title: 'islands/board/Callout',
  render: overTerrain(Callout),
  args: {
    grid: UNTOUCHED.grid,
    place: { site: 'corner', id: 2 },
    text: 'Settle here',
    within: boundsOf(UNTOUCHED),
    side: 'below',
  },
  argTypes: { side: { control: 'inline-radio', options: ['above', 'below'] } },
} satisfies Meta<CalloutProps>;

type Story = StoryObj<CalloutProps>;

export const OnACorner: Story = {};
export const OnAHex: Story = {
  args: { place: { site: 'hex', id: 5 }, text: 'Robber', side: 'above' },
};
