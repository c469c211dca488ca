import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PuzzleForm } from '../../../src/wheel/content/PuzzleForm';
import type { PuzzleFormProps } from '../../../src/wheel/content/PuzzleForm';
import { draftOf, inDialog, WITH_MISTAKES } from './drafts';

const draft = draftOf(WITH_MISTAKES);

export default {
  title: 'wheel/content/PuzzleForm',
  render: inDialog(PuzzleForm),
  args: { draft, areAnswersHidden: false, onSubmit: fn() },
} satisfies Meta<PuzzleFormProps>;

type Story = StoryObj<PuzzleFormProps>;

export const Editing: Story = { args: { subject: draft.puzzles[0] } };
export const Mending: Story = { args: { subject: draft.skipped.at(-1) } };
