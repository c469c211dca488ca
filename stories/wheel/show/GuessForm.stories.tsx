import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ENGLISH } from '../../../machines/wheel';
import { GuessForm } from '../../../src/wheel/show/GuessForm';
import type { GuessFormProps } from '../../../src/wheel/show/GuessForm';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/GuessForm',
  render: onSet(GuessForm, '36em'),
  args: {
    typed: 'HUMP',
    alphabet: ENGLISH,
    misfit: { code: 'tooShort', missing: 3 },
    onType: fn(),
    onGuess: fn(),
    onGiveUp: fn(),
  },
} satisfies Meta<GuessFormProps>;

type Story = StoryObj<GuessFormProps>;

export const Typing: Story = {};
