import { childOf, isIn } from '../kit';
import type { ActorPicture, Game } from '../kit';
import { islandsMachine } from './islands.machine';
import type { IslandsContext } from './islands.machine';
import { buildingPoints } from './rules/board';
import { tableMoves, tableMoveSchema, whyNotOnTable } from './rules/table-moves';
import type { TableMove } from './rules/table-moves';
import { COLOURS } from './rules/vocabulary';
import { setupSchema } from './setup';
import type { IslandsSetup } from './setup';
import { tableMachine } from './table.machine';
import type { TableContext, TableCue } from './table.machine';

export interface IslandsTypes {
  setup: IslandsSetup;
  context: IslandsContext;
  move: TableMove;
  cue: TableCue;
}

export function tableOf(picture: ActorPicture): ActorPicture<TableContext> {
  const table = childOf(picture, tableMachine);
  if (!table) {
    throw new Error('The table has not been laid.');
  }
  return table;
}

export const islandsGame: Game<IslandsTypes> = {
  id: 'islands',
  machine: islandsMachine,
  setupSchema,
  moveSchema: tableMoveSchema,
  secrets: [
    'seed',
    'random',
    'setup.fogTerrains',
    'setup.fogTokens',
    'board.fogTerrains',
    'board.fogTokens',
  ],
  legalMoves(picture) {
    const table = tableOf(picture);
    const moves = tableMoves(table.context.board);
    return isIn(table, 'dice.tumbling') ? moves.filter(({ type }) => type !== 'ROLL') : moves;
  },
  whyRefused(picture, move) {
    const table = tableOf(picture);
    return move.type === 'ROLL' && isIn(table, 'dice.tumbling')
      ? 'The dice are still rolling.'
      : whyNotOnTable(table.context.board, move);
  },
  // The table cannot see cards or awards, so the group itself says when someone has won.
  isFinished: () => false,
  scores: (picture) =>
    COLOURS.map((colour) => buildingPoints(tableOf(picture).context.board, colour)),
  canUndo: () => true,
};
