import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { RowList } from '../../../src/wheel/content/RowList';
import type { RowListProps } from '../../../src/wheel/content/RowList';
import { inDialog } from './drafts';

/** The list takes its height from its parent. */
function Window(props: RowListProps): JSX.Element {
  return (
    <div style={{ display: 'grid', height: '20em' }}>
      <RowList {...props} />
    </div>
  );
}

export default {
  title: 'wheel/content/RowList',
  render: inDialog(Window),
  args: {
    label: 'Puzzles',
    count: 25_000,
    rowAt: (index) => ({ place: `${index + 1}`, text: `ROOM ${index + 1}`, note: 'PLACE' }),
    chosen: 2,
    kind: 'puzzles',
    toggleLabel: 'Leave out',
    onToggle: fn(),
    onChoose: fn(),
  },
} satisfies Meta<RowListProps>;

type Story = StoryObj<RowListProps>;

export const Long: Story = {};
