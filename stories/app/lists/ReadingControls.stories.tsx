import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ReadingControls } from '../../../src/app/lists/ReadingControls';
import type { ReadingControlsProps } from '../../../src/app/lists/ReadingControls';
import { mount } from '../../mount';

export default {
  title: 'app/lists/ReadingControls',
  render: mount(ReadingControls),
  args: {
    reading: {
      taken: {
        encoding: 'windows-1252',
        layout: 'semicolons',
        shape: 'table',
        columns: { puzzle: 0, category: 1 },
      },
      sheets: [],
      columns: [
        { label: 'Begriff', example: 'Käsebrot' },
        { label: 'Rubrik', example: 'Essen' },
      ],
    },
    choices: {},
    areAnswersHidden: false,
    onChoose: fn(),
  },
} satisfies Meta<ReadingControlsProps>;

type Story = StoryObj<ReadingControlsProps>;

export const Table: Story = {};
export const Workbook: Story = {
  args: {
    reading: { taken: { sheet: 1, layout: 'lines' }, sheets: ['Week 1', 'Week 2'], columns: [] },
  },
};
