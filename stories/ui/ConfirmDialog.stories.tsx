import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ConfirmDialog } from '../../src/ui/ConfirmDialog';
import { mount } from '../mount';

type Props = ComponentProps<typeof ConfirmDialog>;

export default {
  title: 'ui/ConfirmDialog',
  render: mount<Props>(ConfirmDialog),
  args: {
    title: 'Start a new game?',
    text: 'The game in progress will be lost.',
    confirmLabel: 'New game',
    onConfirm: fn(),
    onCancel: fn(),
  },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
