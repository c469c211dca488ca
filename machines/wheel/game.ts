import { actorOf, hasTag, isIn } from '../kit';
import type { Game, Snapshot, Sender } from '../kit';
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
export function roundIn(snapshot: Snapshot<Show>): Round {
  const playing =
    actorOf(snapshot, roundMachine) ??
    actorOf(snapshot, tossUpMachine) ??
    actorOf(snapshot, finalSpinMachine) ??
    actorOf(snapshot, bonusMachine);
  return playing?.context ?? snapshot.context.round;
}

export function questionIn(snapshot: Snapshot<Show>): Question | undefined {
  return QUESTIONS.find((question) => hasTag(snapshot, question));
}

/** Moves that no person makes. The state that waits for one has its type as a tag. */
const MADE_BY = { WAIT: 'bot', TURN_CELL: 'timer', TIME_UP: 'timer' } as const;
const UNMANNED = ['WAIT', 'TURN_CELL', 'TIME_UP'] as const;

function legalMoves(snapshot: Snapshot<Show>): WheelMove[] {
  if (isIn(snapshot, 'Idle')) {
    return [{ type: 'START' }];
  }
  if (isIn(snapshot, 'RoundEnd')) {
    return [{ type: 'CONTINUE' }];
  }
  const question = questionIn(snapshot);
  return [
    ...(question ? repliesTo(roundIn(snapshot), question) : []),
    ...UNMANNED.filter((type) => hasTag(snapshot, type)).map((type) => ({ type })),
  ];
}

function whyRefused(snapshot: Snapshot<Show>, move: WheelMove, sender: Sender): string | undefined {
  if (move.type === 'START') {
    return isIn(snapshot, 'Idle') ? undefined : 'The game has already started.';
  }
  if (move.type === 'CONTINUE') {
    return isIn(snapshot, 'RoundEnd') ? undefined : 'No round has just ended.';
  }
  if (move.type === 'WAIT' || move.type === 'TURN_CELL' || move.type === 'TIME_UP') {
    if (sender !== MADE_BY[move.type] && sender !== 'inspector') {
      return `Only a ${MADE_BY[move.type]} makes that move.`;
    }
    return hasTag(snapshot, move.type) ? undefined : `Nothing is waiting for ${move.type}.`;
  }
  if (['Idle', 'RoundEnd', 'GameEnd'].some((state) => isIn(snapshot, state))) {
    return 'No round is being played.';
  }
  const round = roundIn(snapshot);
  const question = questionIn(snapshot);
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
  isFinished: (snapshot) => isIn(snapshot, 'GameEnd'),
  scores: (snapshot) => totalsOf(snapshot.context),
};
