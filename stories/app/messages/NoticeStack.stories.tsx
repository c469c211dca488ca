import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { NoticeStack } from '../../../src/app/messages/NoticeStack';
import { mount } from '../../mount';

type Props = ComponentProps<typeof NoticeStack>;

export default {
  title: 'app/messages/NoticeStack',
  render: mount<Props>(NoticeStack),
  args: { notices: [], isSoundBlocked: false, onDismiss: fn(), onEnableSound: fn() },
} satisfies Meta<Props>;

export const SoundBlocked: StoryObj<Props> = { args: { isSoundBlocked: true } };
export const SaveSetAside: StoryObj<Props> = {
  args: {
    notices: [
      {
        text: 'Your saved game could not be read, and has been set aside.',
        action: { label: 'Download it', run: fn() },
      },
    ],
  },
};
