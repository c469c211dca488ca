import { isIn } from '../kit';
import type { Game } from '../kit';
import { witchMachine } from './charts/witch.machine';
import { desk } from './desk';
import { moveSchema } from './rules/moves';
import type { Cue, Move } from './rules/moves';
import { describeRefusal, whyRefused } from './refusals';
import type { WitchRefusal } from './refusals';
import { setupSchema } from './rules/setup';
import type { Setup } from './rules/setup';
import type { Table } from './rules/table';
import { viewFor } from './view';
import type { WitchView } from './view';

export interface WitchTypes {
  setup: Setup;
  context: Table;
  move: Move;
  cue: Cue;
  view: WitchView;
  refusal: WitchRefusal;
}

export const witch: Game<WitchTypes> = {
  id: 'witch',
  machine: witchMachine,
  setupSchema,
  moveSchema,
  secrets: [
    'tiles',
    'setup.tiles',
    'setup.pairs',
    'twinSquares',
    'setup.twinSquares',
    'missed',
    'random',
  ],
  desk,
  viewFor,
  // A cue only names an outcome that everybody sees.
  cueFor: ({ type }) => ({ type }),
  whyRefused,
  describeRefusal,
  isFinished: (snapshot) => isIn(snapshot, witchMachine, 'won'),
  scores: (snapshot) => [...snapshot.context.scores],
};
