import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Lesson } from '../../src/lesson/Lesson';
import { mount } from '../mount';

type Props = ComponentProps<typeof Lesson>;

export default {
  title: 'lesson/Lesson',
  render: mount<Props>(Lesson, 'stage'),
  args: { onTopic: fn() },
} satisfies Meta<Props>;

export const Welcome: StoryObj<Props> = {};
export const Guards: StoryObj<Props> = { args: { topic: 'guarding' } };
