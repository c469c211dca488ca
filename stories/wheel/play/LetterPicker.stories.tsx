import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { alphabetOf, ENGLISH } from '../../../machines/wheel';
import { LetterPicker } from '../../../src/wheel/play/LetterPicker';
import type { LetterPickerProps } from '../../../src/wheel/play/LetterPicker';
import { onSet } from '../scenes';

export default {
  title: 'wheel/play/LetterPicker',
  render: onSet(LetterPicker, '22em'),
  args: { alphabet: ENGLISH, called: ['E', 'R', 'T'], open: [], onPick: fn() },
} satisfies Meta<LetterPickerProps>;

type Story = StoryObj<LetterPickerProps>;

export const Waiting: Story = {};
export const BuyingAVowel: Story = { args: { open: ['A', 'I', 'O', 'U'] } };
export const Polish: Story = { args: { alphabet: alphabetOf('pl') } };
