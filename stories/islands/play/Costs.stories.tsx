import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { COLOURS } from '../../../machines/islands';
import { Costs } from '../../../src/islands/play/Costs';
import type { CostsProps } from '../../../src/islands/play/Costs';
import { WARES_AT_SEA, WARES_ON_LAND } from '../../../src/islands/play/wares';
import { mountThemed } from '../themed';
import { SETTLED } from '../board/scenes';

export default {
  title: 'islands/play/Costs',
  render: mountThemed(Costs),
  args: {
    wares: WARES_AT_SEA,
    board: SETTLED,
    colour: 'red',
    chosen: 'ship',
    whyNot: (ware) => (ware === 'city' ? 'A city needs 3 ore.' : undefined),
    onChoose: fn(),
  },
  argTypes: { colour: { control: 'inline-radio', options: COLOURS } },
} satisfies Meta<CostsProps>;

type Story = StoryObj<CostsProps>;

export const AtSea: Story = {};
export const OnLandWithAHint: Story = {
  args: { wares: WARES_ON_LAND, chosen: undefined, hinted: 'development' },
};
