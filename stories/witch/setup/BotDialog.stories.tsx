import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { BotDialog } from '../../../src/witch/setup/BotDialog';
import type { BotDialogProps } from '../../../src/witch/setup/BotDialog';
import { inScene } from '../sample';

export default {
  title: 'witch/setup/BotDialog',
  render: inScene(BotDialog),
  args: { current: 'good', onPick: fn(), onClose: fn() },
} satisfies Meta<BotDialogProps>;

type Story = StoryObj<BotDialogProps>;

export const Usual: Story = {};
