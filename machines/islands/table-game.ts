import { childOf, isIn } from '../kit';
import type { ActorPicture } from '../kit';
import { tableMoves, tableMoveSchema, whyNotOnTable } from './rules/table-moves';
import type { TableMove } from './rules/table-moves';
import { tableMachine } from './table.machine';
import type { TableContext } from './table.machine';

export function tableOf(picture: ActorPicture): ActorPicture<TableContext> {
  const table = childOf(picture, tableMachine);
  if (!table) {
    throw new Error('The table has not been laid.');
  }
  return table;
}

export function legalOnTable(picture: ActorPicture): TableMove[] {
  const table = tableOf(picture);
  const moves = tableMoves(table.context.board);
  return isIn(table, 'dice.tumbling') ? moves.filter(({ type }) => type !== 'ROLL') : moves;
}

export function whyRefusedOnTable(picture: ActorPicture, candidate: unknown): string | undefined {
  const table = tableOf(picture);
  const move = tableMoveSchema.safeParse(candidate).data;
  if (!move) {
    return 'That move belongs to Play mode.';
  }
  return move.type === 'ROLL' && isIn(table, 'dice.tumbling')
    ? 'The dice are still rolling.'
    : whyNotOnTable(table.context.board, move);
}
