import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Stepper } from '../../../../src/islands/editor/panels/Stepper';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof Stepper>;

export default {
  title: 'islands/editor/panels/Stepper',
  render: onParchment(Stepper, '20em'),
  args: { label: 'Most players', value: 4, least: 2, most: 6, onChange: fn() },
} satisfies Meta<Props>;

export const Between: StoryObj<Props> = {};
export const AtItsMost: StoryObj<Props> = { args: { value: 6 } };
