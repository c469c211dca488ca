import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { COLOURS } from '../../../machines/islands';
import { ColourMark } from '../../../src/islands/art/ColourMark';
import { sideBySide } from '../../side-by-side';
import { onParchment } from '../themed';

type Props = ComponentProps<typeof ColourMark>;

export default {
  title: 'islands/art/ColourMark',
  render: onParchment(sideBySide(ColourMark, COLOURS, (colour) => ({ colour }))),
  args: { size: '4em' },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const EveryColour: Story = {};
