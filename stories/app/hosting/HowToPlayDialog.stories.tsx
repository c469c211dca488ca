import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { HowToPlay } from '../../../src/witch/HowToPlay';
import { HowToPlayDialog } from '../../../src/app/hosting/HowToPlayDialog';
import type { HowToPlayDialogProps } from '../../../src/app/hosting/HowToPlayDialog';
import { mount } from '../../mount';

export default {
  title: 'app/hosting/HowToPlayDialog',
  render: mount(HowToPlayDialog),
  args: { rules: HowToPlay, onClose: fn() },
} satisfies Meta<HowToPlayDialogProps>;

type Story = StoryObj<HowToPlayDialogProps>;

export const Default: Story = {};
