import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ColumnPicker } from '../../../src/wheel/lists/ColumnPicker';
import type { ColumnPickerProps } from '../../../src/wheel/lists/ColumnPicker';
import { draftOf, inDialog, SPELLING } from './drafts';

export default {
  title: 'wheel/lists/ColumnPicker',
  render: inDialog(ColumnPicker),
  args: { intake: draftOf(SPELLING).intake ?? undefined, areAnswersHidden: false, onCorrect: fn() },
} satisfies Meta<ColumnPickerProps>;

type Story = StoryObj<ColumnPickerProps>;

export const TwoColumns: Story = {};
