import { childOf, hasTag, isIn } from '../kit';
import type { Game, Picture, Sender } from '../kit';
import { bonusMachine } from './bonus.machine';
import { finalSpinMachine } from './final-spin.machine';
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
import type { Show } from './rules/show';
import { totalsOf } from './rules/standings';
import { tossUpMachine } from './toss-up.machine';
import { wheelMachine } from './wheel.machine';
import type { ShowCue } from './wheel.setup';

export interface WheelTypes {
  setup: WheelSetup;
  context: Show;
  move: WheelMove;
  cue: ShowCue | Happening;
}

/** The round that is about to be played, is being played, or has just ended. */
export function roundIn(picture: Picture<Show>): Round {
  const playing =
    childOf(picture, roundMachine) ??
    childOf(picture, tossUpMachine) ??
    childOf(picture, finalSpinMachine) ??
    childOf(picture, bonusMachine);
  return playing?.context ?? picture.context.round;
}

export function questionIn(picture: Picture<Show>): Question | undefined {
  return QUESTIONS.find((question) => hasTag(picture, question));
}

/** Moves that no person makes. The state that waits for one has its type as a tag. */
const MADE_BY = { WAIT: 'bot', TURN_CELL: 'timer', TIME_UP: 'timer' } as const;
const UNMANNED = ['WAIT', 'TURN_CELL', 'TIME_UP'] as const;

function legalMoves(picture: Picture<Show>): WheelMove[] {
  if (isIn(picture, 'Idle')) {
    return [{ type: 'START' }];
  }
  if (isIn(picture, 'RoundEnd')) {
    return [{ type: 'CONTINUE' }];
  }
  const question = questionIn(picture);
  return [
    ...(question ? repliesTo(roundIn(picture), question) : []),
    ...UNMANNED.filter((type) => hasTag(picture, type)).map((type) => ({ type })),
  ];
}

function whyRefused(picture: Picture<Show>, move: WheelMove, sender: Sender): string | undefined {
  if (move.type === 'START') {
    return isIn(picture, 'Idle') ? undefined : 'The game has already started.';
  }
  if (move.type === 'CONTINUE') {
    return isIn(picture, 'RoundEnd') ? undefined : 'No round has just ended.';
  }
  if (move.type === 'WAIT' || move.type === 'TURN_CELL' || move.type === 'TIME_UP') {
    if (sender !== MADE_BY[move.type] && sender !== 'inspector') {
      return `Only a ${MADE_BY[move.type]} makes that move.`;
    }
    return hasTag(picture, move.type) ? undefined : `Nothing is waiting for ${move.type}.`;
  }
  if (['Idle', 'RoundEnd', 'GameEnd'].some((state) => isIn(picture, state))) {
    return 'No round is being played.';
  }
  const round = roundIn(picture);
  const question = questionIn(picture);
  if (question === 'buzz') {
    const seat = move.type === 'BUZZ' ? round.seats[move.seat] : undefined;
    if (sender === 'player' && seat?.bot) {
      return `${seat.name} has a buzzer of its own.`;
    }
    if (sender === 'bot' && !seat?.bot) {
      return "A bot may not press a person's buzzer.";
    }
  } else if (sender === 'player' && isBotsTurn(round)) {
    return `It is ${round.seats[round.seat]?.name}'s turn.`;
  }
  return question ? whyIllegal(round, question, move) : 'Wait a moment.';
}

const SECRETS_OF_A_ROUND = ['puzzle.answer', 'random', 'choices.*.answer', 'prize'];

export const wheelGame: Game<WheelTypes> = {
  id: 'wheel',
  machine: wheelMachine,
  setupSchema,
  moveSchema,
  secrets: [
    'seed',
    'setup.rounds.*.puzzle',
    'setup.fullShow.tossUps.*.puzzle',
    'setup.fullShow.tieBreak',
    'setup.fullShow.bonus.choices.*.answer',
    'setup.fullShow.bonus.prize',
    ...SECRETS_OF_A_ROUND,
    ...SECRETS_OF_A_ROUND.map((path) => `round.${path}`),
  ],
  legalMoves,
  whyRefused,
  isFinished: (picture) => isIn(picture, 'GameEnd'),
  scores: (picture) => totalsOf(picture.context),
};
