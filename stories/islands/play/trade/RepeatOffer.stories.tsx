import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { RepeatOffer } from '../../../../src/islands/play/trade/RepeatOffer';
import { fn } from 'storybook/test';
import { cardsOf } from '../../../../machines/islands';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof RepeatOffer>;

export default {
  title: 'islands/play/trade/RepeatOffer',
  render: onParchment(RepeatOffer),
} satisfies Meta<Props>;

export const WoodForOre: StoryObj<Props> = {
  args: {
    view: {
      seat: 0,
      winner: null,
      log: [{ type: 'offered', seat: 0, give: cardsOf('wood', 2), take: cardsOf('ore') }],
    },
    whyNot: () => undefined,
    onMove: fn(),
    onRefused: fn(),
  },
};
