import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { chooseMove, dealPlay, islandsGame, sampleSetup } from '../../../../machines/islands';
import { playOut } from '../../../../machines/kit';
import { EndScreen } from '../../../../src/islands/play/dialogs/EndScreen';
import { asPlayView } from '../sample';
import { mountStaged } from './staged';

type Props = ComponentProps<typeof EndScreen>;

const seats = [
  { name: 'Red', bot: 'greedy' },
  { name: 'Blue', bot: 'greedy' },
] as const;
const match = playOut(
  islandsGame,
  dealPlay(sampleSetup, { seats, house: { targetScore: 4 } }, 1),
  1,
  { choose: chooseMove },
);

export default {
  title: 'islands/play/dialogs/EndScreen',
  render: mountStaged(EndScreen),
} satisfies Meta<Props>;

export const TwoBots: StoryObj<Props> = {
  args: {
    view: asPlayView(islandsGame.viewFor(match.snapshot(), null)),
    onNewGame: fn(),
    onPlayAgain: fn(),
    onClose: fn(),
  },
};
