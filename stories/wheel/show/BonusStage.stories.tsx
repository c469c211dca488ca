import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { BonusStage } from '../../../src/wheel/show/BonusStage';
import type { BonusStageProps } from '../../../src/wheel/show/BonusStage';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/BonusStage',
  render: onSet(BonusStage, '38em'),
  args: {
    given: [...'RSTLNE'],
    picks: ['C', 'M'],
    seconds: 30,
    wrongGuesses: [],
    whyNot: () => undefined,
    onPick: fn(),
  },
} satisfies Meta<BonusStageProps>;

type Story = StoryObj<BonusStageProps>;

export const Categories: Story = {
  args: { categories: ['PHRASE', 'LIVING THING', 'FUN & GAMES'] },
};
export const Picking: Story = {};
export const LastSeconds: Story = {
  args: { picks: ['C', 'M', 'H', 'A'], secondsLeft: 4, wrongGuesses: ['HUMPBACK WHILE'] },
};
export const Won: Story = {
  args: { result: { answer: 'HUMPBACK WHALE', prize: 100_000, isWon: true, verdict: 'Won!' } },
};
