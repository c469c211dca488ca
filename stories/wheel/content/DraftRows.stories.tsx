import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sortOut } from '../../../machines/wheel';
import { DraftRows } from '../../../src/wheel/content/DraftRows';
import type { DraftRowsProps } from '../../../src/wheel/content/DraftRows';
import { draftOf, inDialog, SPELLING, WITH_MISTAKES } from './drafts';

function rowsOf(lines: string): Pick<DraftRowsProps, 'rows' | 'sorted'> {
  const draft = draftOf(lines);
  return { rows: draft.rows, sorted: sortOut(draft) };
}

export default {
  title: 'wheel/content/DraftRows',
  render: inDialog(DraftRows),
  args: {
    ...rowsOf(WITH_MISTAKES),
    areAnswersHidden: false,
    selected: 2,
    onToggle: fn(),
    onSelect: fn(),
  },
} satisfies Meta<DraftRowsProps>;

type Story = StoryObj<DraftRowsProps>;

export const SkippedRows: Story = {};
export const AnswersHidden: Story = {
  args: { ...rowsOf(SPELLING), areAnswersHidden: true, selected: undefined },
};
