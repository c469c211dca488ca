import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { LessonCard } from '../../src/lesson/LessonCard';
import { mount } from '../mount';

type Props = ComponentProps<typeof LessonCard>;

export default {
  title: 'lesson/LessonCard',
  render: mount<Props>(LessonCard),
  args: { topic: 'watching', step: 'watching.turning', broken: null, result: null, send: fn() },
} satisfies Meta<Props>;

export const ATask: StoryObj<Props> = {};
export const Done: StoryObj<Props> = { args: { step: 'watching.done' } };
export const Caught: StoryObj<Props> = {
  args: {
    topic: 'testing',
    step: 'testing.reporting',
    broken: 'areTwins',
    result: {
      pathCount: 37,
      failure: { steps: ['FLIP 1', 'FLIP 7'], expected: 'identify.asking', got: 'match.unlike' },
    },
  },
};
export const Finished: StoryObj<Props> = { args: { topic: 'finished', step: 'finished' } };
