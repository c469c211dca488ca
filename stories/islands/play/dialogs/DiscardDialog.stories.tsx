import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { DiscardDialog } from '../../../../src/islands/play/dialogs/DiscardDialog';
import { hand, mountStaged } from './staged';

type Props = ComponentProps<typeof DiscardDialog>;

export default {
  title: 'islands/play/dialogs/DiscardDialog',
  render: mountStaged(DiscardDialog),
  args: { hand, count: 4, onDiscard: fn() },
} satisfies Meta<Props>;

export const NineCards: StoryObj<Props> = {};
