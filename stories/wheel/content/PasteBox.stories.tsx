import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PasteBox } from '../../../src/wheel/content/PasteBox';
import type { PasteBoxProps } from '../../../src/wheel/content/PasteBox';
import { inDialog } from './drafts';

export default {
  title: 'wheel/content/PasteBox',
  render: inDialog(PasteBox),
  args: { isSmall: false, text: '', onType: fn(), onRead: fn() },
} satisfies Meta<PasteBoxProps>;

type Story = StoryObj<PasteBoxProps>;

export const Empty: Story = {};
