import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ChanceChart } from '../../../src/islands/review/ChanceChart';
import { onParchment } from '../themed';
import { course } from './sample';

type Props = ComponentProps<typeof ChanceChart>;

export default {
  title: 'islands/review/ChanceChart',
  render: onParchment(ChanceChart),
  args: { course, turn: 3, onTurn: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
