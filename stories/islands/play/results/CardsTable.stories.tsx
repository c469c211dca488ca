import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { CardsTable } from '../../../../src/islands/play/results/CardsTable';
import { onParchment } from '../../themed';
import { standings } from './finished';

type Props = ComponentProps<typeof CardsTable>;

export default {
  title: 'islands/play/results/CardsTable',
  render: onParchment(CardsTable),
} satisfies Meta<Props>;

export const TwoBots: StoryObj<Props> = { args: { standings } };
