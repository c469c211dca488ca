import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { NewGameDialog } from '../../../src/islands/setup/NewGameDialog';
import type { NewGameDialogProps } from '../../../src/islands/setup/NewGameDialog';
import { answerFetch } from '../../network';
import { mountThemed } from '../themed';

export default {
  title: 'islands/setup/NewGameDialog',
  render: mountThemed(NewGameDialog),
  args: { setup: sampleSetup, onNewGame: fn(), onClose: fn() },
} satisfies Meta<NewGameDialogProps>;

export const Fresh: StoryObj<NewGameDialogProps> = {};
export const OverAGame: StoryObj<NewGameDialogProps> = { args: { isInPlay: true } };
export const IndexMissing: StoryObj<NewGameDialogProps> = {
  beforeEach: answerFetch('scenarios/index.json', 'missing'),
};
