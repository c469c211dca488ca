import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { LandBrushes } from '../../../../src/islands/editor/panels/LandBrushes';
import { onParchment } from '../../themed';
import { RANDOM_LAND } from '../drawings';

type Props = ComponentProps<typeof LandBrushes>;

export default {
  title: 'islands/editor/panels/LandBrushes',
  render: onParchment(LandBrushes, '23em'),
  args: { brush: RANDOM_LAND, onTake: fn(), onChange: fn() },
} satisfies Meta<Props>;

export const RandomLand: StoryObj<Props> = {};
