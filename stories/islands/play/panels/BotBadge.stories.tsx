import type { Meta, StoryObj } from '@storybook/html';
import { BotBadge } from '../../../../src/islands/play/panels/BotBadge';
import type { BotBadgeProps } from '../../../../src/islands/play/panels/BotBadge';
import { mountThemed } from '../../themed';

export default {
  title: 'islands/play/panels/BotBadge',
  render: mountThemed(BotBadge, { width: 'fit-content' }),
  args: { bot: 'normal', isThinking: false },
} satisfies Meta<BotBadgeProps>;

export const Waiting: StoryObj<BotBadgeProps> = {};
export const Thinking: StoryObj<BotBadgeProps> = { args: { bot: 'hard', isThinking: true } };
