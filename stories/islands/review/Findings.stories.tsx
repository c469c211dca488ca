import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Findings } from '../../../src/islands/review/Findings';
import { onParchment } from '../themed';
import { course, skills } from './sample';

type Props = ComponentProps<typeof Findings>;

export default {
  title: 'islands/review/Findings',
  render: onParchment(Findings),
  args: {
    course,
    skills,
    isComplete: true,
    seat: 0,
    move: null,
    turn: 0,
    onSeat: fn(),
    onChoice: fn(),
    onTurn: fn(),
  },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
