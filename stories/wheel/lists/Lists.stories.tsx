import type { Meta, StoryObj } from '@storybook/html';
import { ListField } from '../../../src/wheel/lists/ListField';
import { ListsDialog } from '../../../src/wheel/lists/ListsDialog';
import type { ListsDialogProps } from '../../../src/wheel/lists/ListsDialog';
import { ListShelf } from '../../../src/wheel/lists/ListShelf';
import type { ListShelfProps } from '../../../src/wheel/lists/ListShelf';
import { onSet } from '../scenes';

const ignore = (): void => undefined;
const pasted = (text: string): StoryObj<ListsDialogProps> => ({ args: { source: { text } } });
const many = Array.from({ length: 25_000 }, (_, index) => `Room ${index + 1},Place`);

export default {
  title: 'wheel/lists/Lists',
  render: onSet(ListsDialog),
  args: { listId: null, onChange: ignore, onClose: ignore },
} satisfies Meta<ListsDialogProps>;

export const Opened: StoryObj<ListsDialogProps> = {};
export const Pasted = pasted('Better late than never,Phrase\nHot air balloon,Thing');
export const SkippedRows = pasted('A kite,Thing\n1234,Number\na kite,Thing\nIncomprehensible,Word');
export const NothingToPlay = pasted('1234\n5678');
export const Long = pasted(many.join('\n'));

export const Field: StoryObj<ListsDialogProps> = { render: onSet(ListField, '28em') };

export const Shelf: StoryObj<ListShelfProps> = {
  render: onSet(ListShelf, '44em'),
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
    onRead: ignore,
    onEdit: ignore,
    onChoose: ignore,
    onDelete: ignore,
  },
};
