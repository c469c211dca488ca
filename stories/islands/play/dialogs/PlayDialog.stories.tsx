import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { PlayDialog } from '../../../../src/islands/play/dialogs/PlayDialog';
import { docked, mountStaged } from './staged';

type Props = ComponentProps<typeof PlayDialog>;

export default {
  title: 'islands/play/dialogs/PlayDialog',
  render: mountStaged(PlayDialog),
  args: {
    ...docked,
    title: 'A question',
    note: 'The dialog folds away, to show the board behind it.',
    onClose: fn(),
  },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Open: Story = {};
export const Folded: Story = { args: { isFolded: true } };
export const WithANotice: Story = { args: { notice: 'The bank has no wheat.' } };
