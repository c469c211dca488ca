import type { Meta, StoryObj } from '@storybook/html';
import { ENGLISH } from '../../../machines/wheel';
import { UsedLetters } from '../../../src/wheel/play/UsedLetters';
import type { UsedLettersProps } from '../../../src/wheel/play/UsedLetters';
import { onSet } from '../scenes';

export default {
  title: 'wheel/play/UsedLetters',
  render: onSet(UsedLetters),
  args: { alphabet: ENGLISH, called: ['E', 'R', 'S', 'T'] },
} satisfies Meta<UsedLettersProps>;

export const MidRound: StoryObj<UsedLettersProps> = {};
