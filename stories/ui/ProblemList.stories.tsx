import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { ProblemList } from '../../src/ui/ProblemList';
import { mount } from '../mount';

type Props = ComponentProps<typeof ProblemList>;

export default {
  title: 'ui/ProblemList',
  render: mount<Props>(ProblemList),
  args: {
    problem: { file: 'my-board.json', causes: ['harbours[2]: hex (1,4) is not on the board'] },
  },
} satisfies Meta<Props>;

export const OneCause: StoryObj<Props> = {};
export const ManyCauses: StoryObj<Props> = {
  args: {
    problem: {
      file: 'my-board.json',
      causes: Array.from({ length: 60 }, (_, index) => `sea[${index}]: it is listed twice`),
    },
  },
};
