import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { RoundSummary } from '../../../src/wheel/play/RoundSummary';
import type { RoundSummaryProps } from '../../../src/wheel/play/RoundSummary';
import { CALLED, onSet, sceneAfter } from '../scenes';

export default {
  title: 'wheel/play/RoundSummary',
  render: onSet(RoundSummary),
  args: {
    ...sceneAfter([
      ...CALLED,
      { type: 'SOLVE' },
      { type: 'ANSWER', text: 'better late than never' },
    ]),
    isMotionReduced: false,
    onContinue: fn(),
  },
} satisfies Meta<RoundSummaryProps>;

type Story = StoryObj<RoundSummaryProps>;

export const Won: Story = {};
export const Unsolved: Story = { args: { winner: undefined, next: 'See the standings' } };
