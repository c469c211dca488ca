import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { DieFace } from '../../../src/islands/art/DieFace';
import { sideBySide } from '../../side-by-side';
import { onParchment } from '../themed';

type Props = ComponentProps<typeof DieFace>;

export default {
  title: 'islands/art/DieFace',
  render: onParchment(
    sideBySide(DieFace, [1, 2, 3, 4, 5, 6], (value) => ({ value })),
    '34em',
  ),
  args: { size: '4em' },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const EveryFace: Story = {};
