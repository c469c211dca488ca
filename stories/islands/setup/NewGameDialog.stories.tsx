import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { NewGameDialog } from '../../../src/islands/setup/NewGameDialog';
import type { NewGameDialogProps } from '../../../src/islands/setup/NewGameDialog';
import { mountThemed } from '../themed';
import { INDEX_MISSING, LISTED } from './lists';

export default {
  title: 'islands/setup/NewGameDialog',
  render: mountThemed(NewGameDialog),
  args: { setup: sampleSetup, scenarios: LISTED, onNewGame: fn(), onClose: fn() },
} satisfies Meta<NewGameDialogProps>;

export const Fresh: StoryObj<NewGameDialogProps> = {};
export const IndexMissing: StoryObj<NewGameDialogProps> = { args: { scenarios: INDEX_MISSING } };
