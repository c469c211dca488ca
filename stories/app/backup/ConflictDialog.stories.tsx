import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ConflictDialog } from '../../../src/app/backup/ConflictDialog';
import type { ConflictDialogProps } from '../../../src/app/backup/ConflictDialog';
import { mount } from '../../mount';

export default {
  title: 'app/backup/ConflictDialog',
  render: mount(ConflictDialog),
  args: {
    conflicts: ['The list “Spelling”', 'Settings or best scores'],
    onKeep: fn(),
    onCancel: fn(),
  },
} satisfies Meta<ConflictDialogProps>;

export const Default: StoryObj<ConflictDialogProps> = {};
