import type { Meta, StoryObj } from '@storybook/html';
import { PuzzleBoard } from '../../../src/wheel/board/PuzzleBoard';
import type { PuzzleBoardProps } from '../../../src/wheel/board/PuzzleBoard';
import { cellsOf } from '../../../src/wheel/board/cells';
import { onSet } from '../scenes';

export default {
  title: 'wheel/board/PuzzleBoard',
  render: onSet(PuzzleBoard, '50em'),
  args: { category: 'PHRASE', rows: cellsOf('______ ____ ____ _____') },
} satisfies Meta<PuzzleBoardProps>;

type Story = StoryObj<PuzzleBoardProps>;

export const Blank: Story = {};
export const Lit: Story = {
  args: { rows: cellsOf('B_TT_R L_T_', (index) => ({ kind: index === 8 ? 'lit' : 'hidden' })) },
};
export const SignsAndAccents: Story = {
  args: { category: 'FOOD & DRINK', rows: cellsOf('2 __È_E __Û_ÉE_, __E__E!') },
};
/** It fills every row to both ends. */
export const Longest: Story = {
  args: { rows: cellsOf('THE SMALLEST NEIGHBOURHOODS CELEBRATE WITH FRESH APPLES') },
};
export const LargerWithClue: Story = {
  args: {
    category: 'HOW A FAMOUS NOVEL ABOUT TWO CITIES BEGINS. IT IS BY CHARLES DICKENS.',
    rows: cellsOf('IT WAS THE BEST OF TIMES, IT WAS THE WORST OF TIMES, IT WAS THE AGE OF WISDOM'),
  },
};
