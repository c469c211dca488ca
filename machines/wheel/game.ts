import { childOf, hasTag, isIn } from '../kit';
import type { Game, Picture, Sender } from '../kit';
import { roundMachine } from './round.machine';
import type { Happening } from './rules/happenings';
import { QUESTIONS, repliesTo, whyIllegal } from './rules/legality';
import type { Question } from './rules/legality';
import { moveSchema } from './rules/moves';
import type { WheelMove } from './rules/moves';
import { isBotsTurn } from './rules/round';
import type { Round } from './rules/round';
import { setupSchema } from './rules/setup';
import type { WheelSetup } from './rules/setup';
import { totalsOf } from './rules/show';
import type { Show } from './rules/show';
import { wheelMachine } from './wheel.machine';
import type { ShowCue } from './wheel.machine';

export interface WheelTypes {
  setup: WheelSetup;
  context: Show;
  move: WheelMove;
  cue: ShowCue | Happening;
}

/** The round that is about to be played, is being played, or has just ended. */
export function roundIn(picture: Picture<Show>): Round {
  return childOf(picture, roundMachine)?.context ?? picture.context.round;
}

export function questionIn(picture: Picture<Show>): Question | undefined {
  return QUESTIONS.find((question) => hasTag(picture, question));
}

function legalMoves(picture: Picture<Show>): WheelMove[] {
  if (isIn(picture, 'Idle')) {
    return [{ type: 'START' }];
  }
  if (isIn(picture, 'RoundEnd')) {
    return [{ type: 'CONTINUE' }];
  }
  const question = questionIn(picture);
  return question ? repliesTo(roundIn(picture), question) : [];
}

function whyRefused(picture: Picture<Show>, move: WheelMove, sender: Sender): string | undefined {
  if (move.type === 'START') {
    return isIn(picture, 'Idle') ? undefined : 'The game has already started.';
  }
  if (move.type === 'CONTINUE') {
    return isIn(picture, 'RoundEnd') ? undefined : 'No round has just ended.';
  }
  if (!isIn(picture, 'Round') && !isIn(picture, 'RoundStart')) {
    return 'No round is being played.';
  }
  const round = roundIn(picture);
  if (sender === 'player' && isBotsTurn(round)) {
    return `It is ${round.seats[round.seat]?.name}'s turn.`;
  }
  const question = questionIn(picture);
  return question ? whyIllegal(round, question, move) : 'Wait a moment.';
}

export const wheelGame: Game<WheelTypes> = {
  id: 'wheel',
  machine: wheelMachine,
  setupSchema,
  moveSchema,
  secrets: [
    'seed',
    'setup.rounds.*.puzzle',
    'round.puzzle.answer',
    'round.random',
    'puzzle.answer',
    'random',
  ],
  legalMoves,
  whyRefused,
  isFinished: (picture) => isIn(picture, 'GameEnd'),
  scores: (picture) => totalsOf(picture.context),
};
