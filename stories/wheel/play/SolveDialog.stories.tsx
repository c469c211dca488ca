import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { alphabetOf, ENGLISH } from '../../../machines/wheel';
import { SolveDialog } from '../../../src/wheel/play/SolveDialog';
import type { SolveDialogProps } from '../../../src/wheel/play/SolveDialog';
import { onSet } from '../scenes';

export default {
  title: 'wheel/play/SolveDialog',
  render: onSet(SolveDialog),
  args: {
    category: 'PHRASE',
    shown: { alphabet: ENGLISH, board: 'B_TT_R __T_ T___ ____R', called: ['B', 'T', 'R'] },
    onAnswer: fn(),
    onCancel: fn(),
  },
} satisfies Meta<SolveDialogProps>;

type Story = StoryObj<SolveDialogProps>;

export const Open: Story = {};
export const AfterABuzz: Story = { args: { buzzer: 'Red team' } };
export const InRussian: Story = {
  args: {
    category: 'ПРИРОДА',
    shown: { alphabet: alphabetOf('ru'), board: '_Е___ _Е__Е__', called: ['Е'] },
  },
};
