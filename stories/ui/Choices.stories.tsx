import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Choices } from '../../src/ui/Choices';
import { mount } from '../mount';

type Props = ComponentProps<typeof Choices>;

export default {
  title: 'ui/Choices',
  render: mount<Props>(Choices),
  args: {
    label: 'Pace',
    options: ['Slow', 'Normal', 'Fast'].map((label) => ({ value: label, label })),
    value: 'Normal',
    onChange: fn(),
  },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
