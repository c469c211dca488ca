import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { FullScreenButton } from '../../../src/islands/play/FullScreenButton';
import { mountThemed } from '../themed';

type Props = ComponentProps<typeof FullScreenButton>;

export default {
  title: 'islands/play/FullScreenButton',
  render: mountThemed(FullScreenButton),
  args: { onRefused: fn() },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const InAWindow: Story = {};
