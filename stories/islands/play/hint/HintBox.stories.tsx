import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { HintBox } from '../../../../src/islands/play/hint/HintBox';
import type { HintBoxProps } from '../../../../src/islands/play/hint/HintBox';
import { mountThemed } from '../../themed';

export default {
  title: 'islands/play/hint/HintBox',
  render: mountThemed(HintBox),
  args: {
    state: 'idle',
    choices: [],
    place: 0,
    onMark: fn(),
    cause: null,
    onAsk: fn(),
    onRefused: fn(),
    onFollow: fn(),
    onDismiss: fn(),
  },
} satisfies Meta<HintBoxProps>;

export const Idle: StoryObj<HintBoxProps> = {};
export const Thinking: StoryObj<HintBoxProps> = { args: { state: 'thinking' } };
export const Shown: StoryObj<HintBoxProps> = {
  args: {
    state: 'shown',
    choices: [
      {
        advice: 'Build a ship beside ore 4.',
        reason: 'It lifts the fog there.',
        chance: 0.412,
      },
      { advice: 'End your turn.', reason: 'You lack 1 ore for a city.', chance: 0.391 },
      {
        advice: 'Build a road between wood 6 and ore 4.',
        reason: 'It lengthens your route.',
        chance: 0.36,
      },
    ],
  },
};
export const Failed: StoryObj<HintBoxProps> = {
  args: { state: 'failed', cause: 'it took too long' },
};
