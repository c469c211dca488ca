import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { SavedLists } from '../../../src/wheel/content/SavedLists';
import type { SavedListsProps } from '../../../src/wheel/content/SavedLists';
import { draftOf, inDialog, SPELLING } from './drafts';

export default {
  title: 'wheel/content/SavedLists',
  render: inDialog(SavedLists, '46em'),
  args: {
    listId: null,
    lists: [],
    lines: '',
    onLines: fn(),
    onResume: fn(),
    onRead: fn(),
    onEdit: fn(),
    onChoose: fn(),
    onDelete: fn(),
  },
} satisfies Meta<SavedListsProps>;

type Story = StoryObj<SavedListsProps>;

export const OneUnreadable: Story = {
  args: {
    listId: 'spelling',
    lists: [
      { id: 'draft', revision: '1', draft: draftOf(SPELLING) },
      {
        id: 'spelling',
        revision: '1',
        language: 'en',
        name: 'Spelling, week 3',
        order: 'inOrder',
        puzzles: [{ category: 'THING', answer: 'A KITE' }],
      },
      { id: 'newer', fault: 'It is stored in format 2, and this game reads 1.' },
    ],
  },
};
