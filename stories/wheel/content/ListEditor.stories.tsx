import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { EMPTY_DRAFT } from '../../../machines/wheel';
import { ListEditor } from '../../../src/wheel/content/ListEditor';
import type { ListEditorProps } from '../../../src/wheel/content/ListEditor';
import { draftOf, inDialog, SPELLING, WITH_MISTAKES } from './drafts';

export default {
  title: 'wheel/content/ListEditor',
  render: inDialog(ListEditor, '76em'),
  args: {
    draft: EMPTY_DRAFT,
    lines: '',
    onLines: fn(),
    onPending: fn(),
    onExport: fn(),
    onRead: fn(),
    onEdit: fn(),
    onSave: fn(),
    onBack: fn(),
  },
} satisfies Meta<ListEditorProps>;

type Story = StoryObj<ListEditorProps>;

export const Empty: Story = {};
export const SkippedRows: Story = { args: { draft: draftOf(WITH_MISTAKES) } };
export const Saving: Story = { args: { draft: draftOf(SPELLING), busyText: 'Saving…' } };
