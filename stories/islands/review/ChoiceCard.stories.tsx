import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ChoiceCard } from '../../../src/islands/review/ChoiceCard';
import { mountThemed } from '../themed';

type Props = ComponentProps<typeof ChoiceCard>;

export default {
  title: 'islands/review/ChoiceCard',
  render: mountThemed(ChoiceCard, { width: '40em' }),
  args: {
    title: 'Turn 21 · Red',
    onTry: fn(),
    mistake: {
      hand: { wood: 1, brick: 0, sheep: 1, wheat: 2, ore: 3 },
      played: {
        move: { type: 'END_TURN' },
        later: [],
        advice: 'End your turn.',
        reason: '',
        chance: 0.31,
      },
      better: {
        move: { type: 'BUILD', kind: 'city', at: 4 },
        later: [],
        advice: 'Build a city on ore 6 and wheat 9.',
        reason: 'It is worth a point, and adds about 9 cards in every 36 rolls.',
        chance: 0.42,
      },
    },
  },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
