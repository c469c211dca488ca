import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { DiscardDialog } from '../../../../src/islands/play/dialogs/DiscardDialog';
import { docked, hand, mountStaged } from './staged';

type Props = ComponentProps<typeof DiscardDialog>;

export default {
  title: 'islands/play/dialogs/DiscardDialog',
  render: mountStaged(DiscardDialog),
  args: { ...docked, hand, count: 4, onMoves: fn() },
} satisfies Meta<Props>;

export const NineCards: StoryObj<Props> = {};
