import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { BrushPicker } from '../../../../src/islands/editor/panels/BrushPicker';
import { onParchment } from '../../themed';
import { RANDOM_LAND } from '../drawings';

type Props = ComponentProps<typeof BrushPicker>;

export default {
  title: 'islands/editor/panels/BrushPicker',
  render: onParchment(BrushPicker, '16em'),
  args: {
    label: 'Brushes',
    brushes: [RANDOM_LAND, { kind: 'number', number: 8 }, { kind: 'robber' }],
    brush: RANDOM_LAND,
    columns: 3,
    onTake: fn(),
  },
} satisfies Meta<Props>;

export const Three: StoryObj<Props> = {};
