import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PasteBox } from '../../../src/wheel/lists/PasteBox';
import type { PasteBoxProps } from '../../../src/wheel/lists/PasteBox';
import { inDialog } from './drafts';

export default {
  title: 'wheel/lists/PasteBox',
  render: inDialog(PasteBox),
  args: { isSmall: false, onRead: fn() },
} satisfies Meta<PasteBoxProps>;

type Story = StoryObj<PasteBoxProps>;

export const Empty: Story = {};
