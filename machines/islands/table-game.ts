import { actorOf, isIn } from '../kit';
import type { ActorSnapshot } from '../kit';
import { tableMoves, tableMoveSchema, whyNotOnTable } from './rules/table-moves';
import type { TableMove } from './rules/table-moves';
import { tableMachine } from './table.machine';
import type { TableContext } from './table.machine';

export function tableOf(snapshot: ActorSnapshot): ActorSnapshot<TableContext> {
  const table = actorOf(snapshot, tableMachine);
  if (!table) {
    throw new Error('The table has not been laid.');
  }
  return table;
}

export function legalOnTable(snapshot: ActorSnapshot): TableMove[] {
  const table = tableOf(snapshot);
  const moves = tableMoves(table.context.board);
  return isIn(table, 'dice.tumbling') ? moves.filter(({ type }) => type !== 'ROLL') : moves;
}

export function whyRefusedOnTable(snapshot: ActorSnapshot, candidate: unknown): string | undefined {
  const table = tableOf(snapshot);
  const move = tableMoveSchema.safeParse(candidate).data;
  if (!move) {
    return 'That move belongs to Play mode.';
  }
  return move.type === 'ROLL' && isIn(table, 'dice.tumbling')
    ? 'The dice are still rolling.'
    : whyNotOnTable(table.context.board, move);
}
