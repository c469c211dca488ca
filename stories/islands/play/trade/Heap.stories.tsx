import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Heap } from '../../../../src/islands/play/trade/Heap';
import { NO_CARDS } from '../../../../machines/islands';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof Heap>;

export default {
  title: 'islands/play/trade/Heap',
  render: onParchment(Heap),
} satisfies Meta<Props>;

export const TwoKinds: StoryObj<Props> = { args: { cards: { ...NO_CARDS, wood: 2, ore: 1 } } };
export const LeftOpen: StoryObj<Props> = { args: { cards: NO_CARDS } };
