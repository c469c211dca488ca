import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { RepeatDialog } from '../../../src/wheel/setup/RepeatDialog';
import type { RepeatDialogProps } from '../../../src/wheel/setup/RepeatDialog';
import { onSet } from '../scenes';

export default {
  title: 'wheel/setup/RepeatDialog',
  render: onSet(RepeatDialog),
  args: { unplayedLeft: 0, onRepeat: fn(), onOpenLists: fn(), onClose: fn() },
} satisfies Meta<RepeatDialogProps>;

type Story = StoryObj<RepeatDialogProps>;

export const UsedUp: Story = {};
export const Nearly: Story = { args: { unplayedLeft: 2 } };
