import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { DraftRows } from '../../../src/wheel/content/DraftRows';
import type { DraftRowsProps } from '../../../src/wheel/content/DraftRows';
import { draftOf, inDialog, SPELLING, WITH_MISTAKES } from './drafts';

export default {
  title: 'wheel/content/DraftRows',
  render: inDialog(DraftRows),
  args: {
    draft: draftOf(WITH_MISTAKES),
    areAnswersHidden: false,
    selection: { among: 'skipped', index: 0 },
    onSelect: fn(),
  },
} satisfies Meta<DraftRowsProps>;

type Story = StoryObj<DraftRowsProps>;

export const SkippedRows: Story = {};
export const AnswersHidden: Story = {
  args: { draft: draftOf(SPELLING), areAnswersHidden: true, selection: undefined },
};
