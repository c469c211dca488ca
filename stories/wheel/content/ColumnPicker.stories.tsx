import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ColumnPicker } from '../../../src/wheel/content/ColumnPicker';
import type { ColumnPickerProps } from '../../../src/wheel/content/ColumnPicker';
import { draftOf, inDialog, SPELLING } from './drafts';

export default {
  title: 'wheel/content/ColumnPicker',
  render: inDialog(ColumnPicker),
  args: {
    lastImport: draftOf(SPELLING).lastImport ?? undefined,
    areAnswersHidden: false,
    onCorrect: fn(),
  },
} satisfies Meta<ColumnPickerProps>;

type Story = StoryObj<ColumnPickerProps>;

export const TwoColumns: Story = {};
