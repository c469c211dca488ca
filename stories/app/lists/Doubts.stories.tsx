import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Doubts } from '../../../src/app/lists/Doubts';
import type { DoubtsProps } from '../../../src/app/lists/Doubts';
import { mount } from '../../mount';

export default {
  title: 'app/lists/Doubts',
  render: mount(Doubts),
  args: {
    doubts: [
      {
        step: 'header',
        taken: 'line 1 is a header',
        other: 'line 1 is a puzzle',
        isSettled: true,
        choices: {},
      },
      {
        step: 'columns',
        taken: 'the puzzles are in column 1',
        other: 'the puzzles are in column 2',
        isSettled: false,
        choices: {},
      },
    ],
    onChoose: fn(),
  },
} satisfies Meta<DoubtsProps>;

type Story = StoryObj<DoubtsProps>;

export const OneSettled: Story = {};
