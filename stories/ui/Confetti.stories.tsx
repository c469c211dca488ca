import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Confetti } from '../../src/ui/Confetti';
import { mount } from '../mount';

type Props = ComponentProps<typeof Confetti>;

export default {
  title: 'ui/Confetti',
  render: mount<Props>(Confetti, 'stage'),
  args: { colours: ['#ffc94d', '#5fe3d0', '#ff6600'] },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
