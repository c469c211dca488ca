import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ProblemPanel } from '../../src/ui/ProblemPanel';
import { mount } from '../mount';

type Props = ComponentProps<typeof ProblemPanel>;

export default {
  title: 'ui/ProblemPanel',
  render: mount<Props>(ProblemPanel, 'stage'),
  args: {
    title: 'This game could not be set up',
    problem: { file: 'puzzles/puzzles.json', causes: ['the file was not found (HTTP 404)'] },
    onRetry: fn(),
  },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
