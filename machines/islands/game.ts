import * as z from 'zod/mini';
import { hasTag, isIn } from '../kit';
import type { Game } from '../kit';
import { islandsMachine } from './islands.machine';
import type { IslandsContext } from './islands.machine';
import {
  areMovesSecretInPlay,
  canUndoInPlay,
  legalInPlay,
  playOf,
  whyRefusedInPlay,
} from './play-game';
import { buildingPoints } from './rules/board';
import type { Deed } from './rules/deeds';
import { playMoveSchema } from './rules/play-moves';
import type { PlayMove } from './rules/play-moves';
import { totalPoints } from './rules/points';
import { tableMoveSchema } from './rules/table-moves';
import type { TableMove } from './rules/table-moves';
import { COLOURS } from './rules/vocabulary';
import { setupSchema } from './setup';
import type { IslandsSetup } from './setup';
import { legalOnTable, tableOf, whyRefusedOnTable } from './table-game';
import type { TableCue } from './table.machine';

export interface IslandsTypes {
  setup: IslandsSetup;
  context: IslandsContext;
  move: TableMove | PlayMove;
  cue: TableCue | Deed;
}

// The table's other moves have the same form in both modes.
const [reveal, place, remove] = tableMoveSchema.def.options;

export const islandsGame: Game<IslandsTypes> = {
  id: 'islands',
  machine: islandsMachine,
  setupSchema,
  moveSchema: z.discriminatedUnion('type', [reveal, place, remove, ...playMoveSchema.def.options]),
  secrets: [
    'seed',
    'random',
    ...['setup', 'board', 'position.board'].flatMap((holder) => [
      `${holder}.fogTerrains`,
      `${holder}.fogTokens`,
    ]),
    'setup.play.deck',
    'position.deck',
    'position.players.*.hand',
    // Anyone could count these, but showing them would do the counting.
    'position.players.*.seen',
    'position.players.*.developments',
    'story.*.secret',
  ],
  legalMoves: (snapshot) =>
    isIn(snapshot, 'play') ? legalInPlay(snapshot) : legalOnTable(snapshot),
  areMovesSecret: (snapshot) => isIn(snapshot, 'play') && areMovesSecretInPlay(snapshot),
  whyRefused: (snapshot, move, sender) =>
    isIn(snapshot, 'play')
      ? whyRefusedInPlay(snapshot, move, sender)
      : whyRefusedOnTable(snapshot, move),
  // A table cannot see cards or awards, so there the group itself says when someone has won.
  isFinished: (snapshot) => hasTag(snapshot, 'won'),
  scores(snapshot) {
    if (isIn(snapshot, 'play')) {
      const { position } = playOf(snapshot);
      return position.players.map((_, seat) => totalPoints(position, seat));
    }
    return COLOURS.map((colour) => buildingPoints(tableOf(snapshot).context.board, colour));
  },
  canUndo: (snapshot, last) => !isIn(snapshot, 'play') || canUndoInPlay(snapshot, last),
};
