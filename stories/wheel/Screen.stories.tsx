import type { Meta, StoryObj } from '@storybook/html';
import type { BotRequest } from '../../machines/kit';
import {
  chooseMove,
  puzzleShownBy,
  sampleSetup,
  sampleShow,
  wheelGame,
} from '../../machines/wheel';
import type { BotView, RoundMove, WheelMove, WheelTypes, WheelView } from '../../machines/wheel';
import { entry } from '../../src/wheel/entry';
import { wheelModule } from '../../src/wheel/module';
import page from '../../src/wheel/page';
import { playable } from '../playable';
import { replayed } from '../replay';
import type { ReplayArgs, Script } from '../replay';

const setup = { ...sampleShow, rounds: sampleSetup.rounds };

/** Knows every answer: calls four of the puzzle's letters, and then solves. */
function standIn({ round, moves }: WheelView): WheelMove | undefined {
  const answer = round?.log.map((event) => puzzleShownBy(event, setup)).find(Boolean)?.answer ?? '';
  const offered = (type: WheelMove['type']): WheelMove | undefined =>
    moves.find((move) => move.type === type);
  if (offered('ANSWER')) {
    return { type: 'ANSWER', text: answer };
  }
  return (
    moves.find((move) => move.type === 'CALL' && answer.includes(move.letter)) ??
    offered((round?.called.length ?? 0) < 4 ? 'SPIN' : 'SOLVE') ??
    moves[0]
  );
}

const fullShow = (): Script<WheelTypes> => ({
  game: wheelGame,
  setup,
  seed: 7,
  bots: {
    choose: ({ view, moves, seed }: BotRequest<BotView, RoundMove>) =>
      chooseMove(view, moves, seed),
  },
  standIn,
});

export default {
  title: 'wheel/Screen',
  ...replayed(wheelModule, fullShow),
} satisfies Meta<ReplayArgs>;

type Story = StoryObj<ReplayArgs>;

export const Playable = playable(page, entry.title);
export const Title: Story = { args: { state: 'Idle' } };
export const TossUp: Story = { args: { state: 'Open.Turning', fromMove: 15 } };
export const YourTurn: Story = { args: { state: 'Turn.TurnHuman', fromMove: 36 } };
export const CallingALetter: Story = { args: { state: 'AwaitConsonant', awaitsPerson: true } };
export const BotsTurn: Story = { args: { state: 'Turn.TurnAI' } };
export const Solving: Story = { args: { state: 'SolveAttempt', awaitsPerson: true } };
export const RoundWon: Story = { args: { state: 'RoundEnd' } };
export const FinalSpin: Story = { args: { state: 'AwaitLetter', awaitsPerson: true } };
export const BonusRound: Story = { args: { state: 'Guessing.Player.Trying' } };
export const GameOver: Story = { args: { state: 'GameEnd' } };
