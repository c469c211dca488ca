import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { COLOURS } from '../../../../machines/islands';
import { Costs } from '../../../../src/islands/play/panels/Costs';
import type { CostsProps } from '../../../../src/islands/play/panels/Costs';
import { COST_CARDS_AT_SEA, COST_CARDS_ON_LAND } from '../../../../src/islands/play/cost-cards';
import { mountThemed } from '../../themed';
import { SETTLED } from '../../board/scenes';

export default {
  title: 'islands/play/panels/Costs',
  render: mountThemed(Costs),
  args: {
    cards: COST_CARDS_AT_SEA,
    board: SETTLED,
    colour: 'red',
    chosen: 'ship',
    whyNot: (card) => (card === 'city' ? 'A city needs 3 ore.' : undefined),
    onChoose: fn(),
    onRefused: fn(),
  },
  argTypes: { colour: { control: 'inline-radio', options: COLOURS } },
} satisfies Meta<CostsProps>;

type Story = StoryObj<CostsProps>;

export const AtSea: Story = {};
export const OnLandWithAHint: Story = {
  args: { cards: COST_CARDS_ON_LAND, chosen: undefined, hinted: 'development' },
};
