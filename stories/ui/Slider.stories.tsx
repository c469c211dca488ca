import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Slider } from '../../src/ui/Slider';
import { mount } from '../mount';

type Props = ComponentProps<typeof Slider>;

export default {
  title: 'ui/Slider',
  render: mount<Props>(Slider),
  args: { label: 'Volume', value: 0.7, onChange: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
