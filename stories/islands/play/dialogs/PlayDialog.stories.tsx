import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps, JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { Note, PlayDialog } from '../../../../src/islands/play/dialogs/PlayDialog';
import { press } from '../../../press';
import { mountStaged } from './staged';

type Props = ComponentProps<typeof PlayDialog>;

function WithNote(props: Props): JSX.Element {
  return (
    <PlayDialog {...props}>
      <Note>The sheet folds away, to show the board behind it.</Note>
    </PlayDialog>
  );
}

export default {
  title: 'islands/play/dialogs/PlayDialog',
  render: mountStaged(WithNote),
  args: { title: 'A question', onClose: fn() },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Open: Story = {};
export const Folded: Story = { play: press('See board') };
