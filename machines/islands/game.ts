import * as z from 'zod/mini';
import { deskMoveSchemas, isIn } from '../kit';
import type { Game } from '../kit';
import { islandsMachine } from './charts/islands.machine';
import type { IslandsContext } from './charts/islands.machine';
import { playMachine } from './charts/play.machine';
import { desk } from './desk';
import { describeRefusal, whyRefused } from './refusals';
import type { IslandsMove } from './refusals';
import type { GameEvent } from './rules/events';
import { playMoveSchema, withSeat } from './rules/play-moves';
import { boardPoints, totalPoints } from './rules/points';
import type { IslandsRefusal } from './rules/refusal';
import { eventFor } from './rules/seat-view';
import { coloursFor, tableMoveSchema } from './rules/table-moves';
import { setupSchema } from './content/setup';
import type { IslandsSetup } from './content/setup';
import { playOf, questionIn, tableOf } from './charts/snapshots';
import type { TableCue } from './charts/table.machine';
import { isReversible } from './rules/undo';
import { viewFor } from './view';
import type { IslandsView } from './view';

export interface IslandsTypes {
  setup: IslandsSetup;
  context: IslandsContext;
  move: IslandsMove;
  /** Only the cues of Play mode have a `seat`. */
  cue: TableCue | GameEvent;
  view: IslandsView;
  refusal: IslandsRefusal;
}

// The table's other moves have the same form in both modes.
const [reveal, place, remove] = tableMoveSchema.def.options;

export const islandsGame: Game<IslandsTypes> = {
  id: 'islands',
  machine: islandsMachine,
  setupSchema,
  moveSchema: z.discriminatedUnion('type', [
    reveal,
    place,
    remove,
    ...playMoveSchema.def.options,
    z.object({ type: z.literal('STALEMATE') }),
    deskMoveSchemas.endEarly,
  ]),
  secrets: [
    'seed',
    'random',
    ...['setup', 'board', 'position.board'].flatMap((holder) => [
      `${holder}.fogTerrains`,
      `${holder}.fogTokens`,
    ]),
    'setup.play.deck',
    'position.deck',
    'position.giftCards',
    'position.players.*.hand',
    // Anyone could count these, but showing them would do the counting.
    'position.players.*.seen',
    'position.players.*.developments',
    'log.*.secret',
  ],
  viewFor,
  cueFor: (cue, seat) => ('seat' in cue ? eventFor(cue, seat) : cue),
  whyRefused,
  eventFor: withSeat,
  describeRefusal,
  desk,
  // A table cannot see cards or awards, so there the group itself says when someone has won.
  isFinished: (snapshot) => isIn(snapshot, playMachine, 'won'),
  scores(snapshot) {
    if (snapshot.context.setup.mode === 'play') {
      const { position } = playOf(snapshot);
      return position.players.map((_, seat) => totalPoints(position, seat));
    }
    const { board } = tableOf(snapshot).context;
    return coloursFor(snapshot.context.setup.scenario.players).map((colour) =>
      boardPoints(board, colour),
    );
  },
  winners: (snapshot) => [playOf(snapshot).position.seat],
  canUndo: (snapshot, last) =>
    snapshot.context.setup.mode === 'table' ||
    (questionIn(snapshot) !== undefined && isReversible(playOf(snapshot), last)),
};
