import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { DraftRows } from '../../../src/wheel/lists/DraftRows';
import type { DraftRowsProps } from '../../../src/wheel/lists/DraftRows';
import { draftOf, inDialog, SPELLING, WITH_MISTAKES } from './drafts';

export default {
  title: 'wheel/lists/DraftRows',
  render: inDialog(DraftRows),
  args: {
    draft: draftOf(WITH_MISTAKES),
    areAnswersHidden: false,
    choice: { among: 'skipped', index: 0 },
    onChoose: fn(),
  },
} satisfies Meta<DraftRowsProps>;

type Story = StoryObj<DraftRowsProps>;

export const SkippedRows: Story = {};
export const AnswersHidden: Story = {
  args: { draft: draftOf(SPELLING), areAnswersHidden: true, choice: undefined },
};
