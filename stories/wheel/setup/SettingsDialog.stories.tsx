import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { SettingsDialog } from '../../../src/wheel/setup/SettingsDialog';
import type { SettingsDialogProps } from '../../../src/wheel/setup/SettingsDialog';
import { onSet } from '../scenes';

export default {
  title: 'wheel/setup/SettingsDialog',
  render: onSet(SettingsDialog),
  args: { difficulty: 'normal', onDifficulty: fn(), onClose: fn() },
} satisfies Meta<SettingsDialogProps>;

export const Open: StoryObj<SettingsDialogProps> = {};
