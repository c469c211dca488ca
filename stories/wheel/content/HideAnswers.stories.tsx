import type { Meta, StoryObj } from '@storybook/html';
import { HideAnswers } from '../../../src/wheel/content/HideAnswers';
import { inDialog } from './drafts';

export default {
  title: 'wheel/content/HideAnswers',
  render: inDialog(HideAnswers, '18em'),
} satisfies Meta;

export const Switch: StoryObj = {};
