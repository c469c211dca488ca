import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ItemBrushes } from '../../../../src/islands/editor/panels/ItemBrushes';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof ItemBrushes>;

export default {
  title: 'islands/editor/panels/ItemBrushes',
  render: onParchment(ItemBrushes, '23em'),
  args: { brush: { kind: 'harbour', type: '3:1' }, onTake: fn(), onChange: fn() },
} satisfies Meta<Props>;

export const Harbour: StoryObj<Props> = {};
