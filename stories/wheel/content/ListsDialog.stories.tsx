import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ListsDialog } from '../../../src/wheel/content/ListsDialog';
import type { ListsDialogProps } from '../../../src/wheel/content/ListsDialog';
import { press } from '../../press';
import { onSet } from '../scenes';
import { SPELLING } from './drafts';

export default {
  title: 'wheel/content/ListsDialog',
  render: onSet(ListsDialog),
  args: { listId: null, onChange: fn(), onClose: fn() },
} satisfies Meta<ListsDialogProps>;

type Story = StoryObj<ListsDialogProps>;

export const Opened: Story = {};
export const Pasted: Story = { args: { source: { text: SPELLING } } };
export const InDoubt: Story = {
  args: { source: { text: 'el niño\tthe boy\nla piña\tthe pineapple' } },
};
export const NothingToPlay: Story = { args: { source: { text: '1234\n5678' } } };
export const Discarding: Story = {
  args: { source: { text: SPELLING } },
  async play(context) {
    await context.canvas.findByText('3 puzzles, 1 passed over', {}, { timeout: 10_000 });
    await press('Lists')(context);
  },
};
