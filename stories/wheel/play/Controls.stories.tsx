import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ENGLISH } from '../../../machines/wheel';
import { Controls } from '../../../src/wheel/play/Controls';
import type { ControlsProps } from '../../../src/wheel/play/Controls';
import { onSet } from '../scenes';

export default {
  title: 'wheel/play/Controls',
  render: onSet(Controls, '22em'),
  args: {
    kind: 'round',
    alphabet: ENGLISH,
    status: 'Your turn: spin or solve.',
    called: [],
    legalMoves: [{ type: 'SPIN' }, { type: 'SOLVE' }],
    canSkip: false,
    whyNot: (move) => (move.type === 'BUY_VOWEL' ? 'A vowel costs $250.' : undefined),
    onMove: fn(),
    onSkip: fn(),
  },
} satisfies Meta<ControlsProps>;

type Story = StoryObj<ControlsProps>;

export const YourTurn: Story = {};
export const Refused: Story = { args: { refusal: 'Spin the wheel first.' } };
export const InAPause: Story = {
  args: {
    status: 'Your turn: the wheel is spinning…',
    legalMoves: [],
    canSkip: true,
    whyNot: () => 'Wait a moment.',
  },
};
