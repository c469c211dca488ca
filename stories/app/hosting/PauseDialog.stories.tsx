import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PauseDialog } from '../../../src/app/hosting/PauseDialog';
import type { PauseDialogProps } from '../../../src/app/hosting/PauseDialog';
import { mount } from '../../mount';

export default {
  title: 'app/hosting/PauseDialog',
  render: mount(PauseDialog),
  args: { onClose: fn() },
} satisfies Meta<PauseDialogProps>;

export const Default: StoryObj<PauseDialogProps> = {};
