import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { NumberToken } from '../../../src/islands/art/NumberToken';
import { mount } from '../../mount';
import { sideBySide } from '../../side-by-side';
import { onSea } from './swatch';

type Props = ComponentProps<typeof NumberToken>;

const NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
const Swatch = onSea(NumberToken, 45, 1.2);

export default {
  title: 'islands/art/NumberToken',
  render: mount(Swatch),
  args: { number: 8 },
  argTypes: { number: { control: 'select', options: NUMBERS } },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Likely: Story = {};
export const EveryNumber: Story = {
  render: mount(sideBySide(Swatch, NUMBERS, (number) => ({ number }))),
};
