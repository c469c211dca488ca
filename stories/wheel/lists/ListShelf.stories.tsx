import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ListShelf } from '../../../src/wheel/lists/ListShelf';
import type { ListShelfProps } from '../../../src/wheel/lists/ListShelf';
import { inDialog } from './drafts';

export default {
  title: 'wheel/lists/ListShelf',
  render: inDialog(ListShelf, '46em'),
  args: { listId: null, lists: [], onRead: fn(), onEdit: fn(), onChoose: fn(), onDelete: fn() },
} satisfies Meta<ListShelfProps>;

type Story = StoryObj<ListShelfProps>;

export const OneUnreadable: Story = {
  args: {
    listId: 'spelling',
    lists: [
      {
        id: 'spelling',
        name: 'Spelling, week 3',
        order: 'inOrder',
        puzzles: [{ category: 'THING', answer: 'A KITE' }],
      },
      { id: 'newer', fault: 'It is stored in format 2, and this game reads 1.' },
    ],
  },
};
