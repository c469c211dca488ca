import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ENGLISH } from '../../../machines/wheel';
import { PuzzleForm } from '../../../src/wheel/content/PuzzleForm';
import type { PuzzleFormProps } from '../../../src/wheel/content/PuzzleForm';
import { draftOf, inDialog, WITH_MISTAKES } from './drafts';

const draft = draftOf(WITH_MISTAKES);

export default {
  title: 'wheel/content/PuzzleForm',
  render: inDialog(PuzzleForm),
  args: { draft, alphabet: ENGLISH, areAnswersHidden: false, onSubmit: fn() },
} satisfies Meta<PuzzleFormProps>;

type Story = StoryObj<PuzzleFormProps>;

export const Editing: Story = { args: { index: 1 } };
export const Mending: Story = { args: { index: 4 } };
