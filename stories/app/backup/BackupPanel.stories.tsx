import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { BackupPanel } from '../../../src/app/backup/BackupPanel';
import type { BackupPanelProps } from '../../../src/app/backup/BackupPanel';
import { mount } from '../../mount';

export default {
  title: 'app/backup/BackupPanel',
  render: mount(BackupPanel),
  args: { onRestored: fn() },
} satisfies Meta<BackupPanelProps>;

export const Default: StoryObj<BackupPanelProps> = {};
