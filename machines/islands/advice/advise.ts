/* The bots for other programs: a position in their coordinates, and a move in the same. */
import { ContentError, createRandom, describeIssues } from '../../kit';
import { BOT_PLAYERS } from '../bots/choose-move';
import { chanceFor } from '../bots/expert/expert';
import type { Cell } from '../rules/board/geometry';
import { siteOf } from '../rules/board/pieces';
import { legalMovesFor } from '../rules/legal-moves';
import { whyIllegal } from '../rules/legality';
import type { MoveOf, PlayMove } from '../rules/play-moves';
import type { PieceKind } from '../rules/vocabulary';
import { atlasFor } from './atlas';
import type { Atlas } from './atlas';
import { checkCounts } from './counts';
import { readView } from './read-view';
import { RequestError, requestSchema } from './request';
import type { Request } from './request';

/** A move with its places as hexes, in place of ids. */
export type AdvisedMove =
  | { readonly type: 'BUILD'; readonly kind: PieceKind; readonly at: readonly Cell[] }
  | { readonly type: 'MOVE_SHIP'; readonly from: readonly Cell[]; readonly to: readonly Cell[] }
  | { readonly type: 'MOVE_ROBBER' | 'MOVE_PIRATE'; readonly hex: Cell }
  | Exclude<PlayMove, MoveOf<'BUILD' | 'MOVE_SHIP' | 'MOVE_ROBBER' | 'MOVE_PIRATE'>>;

export interface Answer {
  readonly move: AdvisedMove;
  /** The asked seat's chance of winning, from 0 to 1. */
  readonly chance: number;
}

const MOST_ISSUES_NAMED = 5;

function writeMove(move: PlayMove, { cellOf, cellsOf }: Atlas): AdvisedMove {
  switch (move.type) {
    case 'BUILD':
      return { type: move.type, kind: move.kind, at: cellsOf(siteOf(move.kind), move.at) };
    case 'MOVE_SHIP':
      return { type: move.type, from: cellsOf('edge', move.from), to: cellsOf('edge', move.to) };
    case 'MOVE_ROBBER':
    case 'MOVE_PIRATE':
      return { type: move.type, hex: cellOf(move.hex) };
    default:
      return move;
  }
}

function answer(request: Request): Answer {
  checkCounts(request);
  const atlas = atlasFor(request);
  const view = readView(request, atlas);
  const moves = legalMovesFor(view, view.question);
  if (moves.length === 0) {
    throw new RequestError('question', `${request.question} has no legal answer in this position`);
  }
  const move = BOT_PLAYERS[request.level](view, moves, createRandom(request.seed));
  const refusal = whyIllegal(view, view.question, move);
  if (refusal) {
    throw new RequestError('level', `${request.level} chose an illegal move (${refusal.code})`);
  }
  const chance = chanceFor(view);
  return { move: writeMove(move, atlas), chance: Number(chance.toFixed(4)) };
}

/** The same position always gets the same advice. A bad one throws, naming `source` and the key at fault. */
export function adviceFor(position: unknown, source: string): Answer {
  const { data, error } = requestSchema.safeParse(position);
  if (error) {
    throw new ContentError(source, describeIssues(error).slice(0, MOST_ISSUES_NAMED));
  }
  try {
    return answer(data);
  } catch (fault) {
    throw fault instanceof RequestError ? new ContentError(source, [fault.message]) : fault;
  }
}
