import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { LanguageField } from '../../../src/wheel/content/LanguageField';
import type { LanguageFieldProps } from '../../../src/wheel/content/LanguageField';
import { inDialog } from './drafts';

export default {
  title: 'wheel/content/LanguageField',
  render: inDialog(LanguageField, '20em'),
  args: { language: 'pl', rows: [], isSuggested: true, onChange: fn() },
} satisfies Meta<LanguageFieldProps>;

type Story = StoryObj<LanguageFieldProps>;

export const Suggested: Story = {};
