import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { AlphabetDialog } from '../../../src/wheel/content/AlphabetDialog';
import type { AlphabetDialogProps } from '../../../src/wheel/content/AlphabetDialog';
import { onSet } from '../scenes';

export default {
  title: 'wheel/content/AlphabetDialog',
  render: onSet(AlphabetDialog),
  args: {
    start: { letters: 'abcdefghijklmnopqrstuvwxyzæøå', vowels: 'aeiouyæøå' },
    onChange: fn(),
    onCancel: fn(),
  },
} satisfies Meta<AlphabetDialogProps>;

type Story = StoryObj<AlphabetDialogProps>;

export const Danish: Story = {};
