import type { Meta, StoryObj } from '@storybook/html';
import type { BotRequest, Snapshot } from '../../machines/kit';
import { chooseMove, roundIn, sampleSetup, sampleShow, wheelGame } from '../../machines/wheel';
import type { BotView, RoundMove, Show, WheelMove, WheelTypes } from '../../machines/wheel';
import { entry } from '../../src/wheel/entry';
import page from '../../src/wheel/page';
import { WheelScreen } from '../../src/wheel/WheelScreen';
import { playable } from '../playable';
import { replayed } from '../replay';
import type { ReplayArgs, Script } from '../replay';

/** Knows the answer: calls four of its letters, and then solves. */
function standIn(snapshot: Snapshot<Show>, moves: WheelMove[]): WheelMove | undefined {
  const { puzzle, called } = roundIn(snapshot);
  const offered = (type: WheelMove['type']): WheelMove | undefined =>
    moves.find((move) => move.type === type);
  if (offered('ANSWER')) {
    return { type: 'ANSWER', text: puzzle.answer };
  }
  return (
    moves.find((move) => move.type === 'CALL' && puzzle.answer.includes(move.letter)) ??
    offered(called.length < 4 ? 'SPIN' : 'SOLVE') ??
    moves[0]
  );
}

const fullShow = (): Script<WheelTypes> => ({
  game: wheelGame,
  setup: { ...sampleShow, rounds: sampleSetup.rounds },
  seed: 7,
  bots: {
    choose: ({ view, moves, seed }: BotRequest<BotView, RoundMove>) =>
      chooseMove(view, moves, seed),
  },
  standIn,
});

export default {
  title: 'wheel/WheelScreen',
  ...replayed(WheelScreen, fullShow),
} satisfies Meta<ReplayArgs>;

type Story = StoryObj<ReplayArgs>;

export const Playable = playable(page, entry.title);
export const Title: Story = { args: { state: 'Idle' } };
export const TossUp: Story = { args: { state: 'Open.Turning', fromMove: 15 } };
export const YourTurn: Story = { args: { state: 'Turn.TurnHuman', fromMove: 36 } };
export const CallingALetter: Story = { args: { state: 'AwaitConsonant.Human' } };
export const BotsTurn: Story = { args: { state: 'Turn.TurnAI' } };
export const Solving: Story = { args: { state: 'SolveAttempt.Human' } };
export const RoundWon: Story = { args: { state: 'RoundEnd' } };
export const FinalSpin: Story = { args: { state: 'AwaitLetter.Human' } };
export const BonusRound: Story = { args: { state: 'Guessing.Player.Human' } };
export const GameOver: Story = { args: { state: 'GameEnd' } };
