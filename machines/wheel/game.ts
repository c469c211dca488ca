import { isIn } from '../kit';
import type { Game } from '../kit';
import { wheelMachine } from './charts/wheel.machine';
import { wheelDesk } from './desk';
import { describeRefusal, whyOutOfTurn, whyRefused } from './refusals';
import type { WheelRefusal } from './refusals';
import type { WheelCue } from './rules/events';
import { moveSchema } from './rules/moves';
import type { WheelMove } from './rules/moves';
import { setupSchema } from './rules/setup';
import type { WheelSetup } from './rules/setup';
import type { Show } from './rules/show';
import { leadersOf, totalsOf } from './rules/standings';
import { viewFor } from './view';
import type { WheelView } from './view';

export interface WheelTypes {
  setup: WheelSetup;
  context: Show;
  move: WheelMove;
  cue: WheelCue;
  view: WheelView;
  refusal: WheelRefusal;
}

const SECRETS_OF_A_ROUND = ['puzzle.answer', 'random', 'unturned', 'choices.*.answer', 'prize'];

export const wheelGame: Game<WheelTypes> = {
  id: 'wheel',
  machine: wheelMachine,
  setupSchema,
  moveSchema,
  secrets: [
    'seed',
    'setup.rounds.*.puzzle',
    'setup.spares',
    'played.*.puzzle.answer',
    'setup.fullShow.tossUps.*.puzzle',
    'setup.fullShow.tieBreak',
    'setup.fullShow.bonus.choices.*.answer',
    'setup.fullShow.bonus.prize',
    ...SECRETS_OF_A_ROUND,
    ...SECRETS_OF_A_ROUND.map((path) => `round.${path}`),
  ],
  openGuards: ['canSpin', 'canBuyVowel', 'canPass'],
  viewFor,
  // The whole studio hears every cue.
  cueFor: (cue) => cue,
  whyRefused,
  whyOutOfTurn,
  describeRefusal,
  desk: wheelDesk,
  isFinished: (snapshot) => isIn(snapshot, wheelMachine, 'GameEnd'),
  scores: (snapshot) => totalsOf(snapshot.context),
  winners: (snapshot) => leadersOf(snapshot.context),
};
