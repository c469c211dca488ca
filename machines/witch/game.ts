import { hasTag, isIn } from '../kit';
import type { Game, Snapshot } from '../kit';
import { moveSchema } from './moves';
import type { Cue, Move } from './moves';
import { setupSchema } from './rules/setup';
import type { Setup } from './rules/setup';
import { coveredSquares, isTicked, isWon } from './rules/table';
import type { Table } from './rules/table';
import { witchMachine } from './witch.machine';

export interface WitchTypes {
  setup: Setup;
  context: Table;
  move: Move;
  cue: Cue;
}

function whyNoFlip(snapshot: Snapshot<Table>, square: number): string | undefined {
  if (snapshot.context.tiles[square] === undefined) {
    return `There is no square ${square}.`;
  }
  if (!hasTag(snapshot, 'takesFlip')) {
    return isIn(snapshot, 'identify') ? 'Name this pair first.' : 'Wait for the tiles to land.';
  }
  // This is what makes a double click harmless.
  return coveredSquares(snapshot.context).includes(square) ? undefined : 'That tile is face up.';
}

function whyNoName(snapshot: Snapshot<Table>, name: number): string | undefined {
  if (snapshot.context.setup.names[name] === undefined) {
    return `There is no name ${name} in the list.`;
  }
  if (isTicked(snapshot.context, name)) {
    return 'That name is already ticked.';
  }
  return isIn(snapshot, 'identify.asking') ? undefined : 'Match a pair first.';
}

function whyRefused(snapshot: Snapshot<Table>, move: Move): string | undefined {
  if (isWon(snapshot.context)) {
    return 'The game is won.';
  }
  return move.type === 'FLIP' ? whyNoFlip(snapshot, move.square) : whyNoName(snapshot, move.name);
}

function legalMoves(snapshot: Snapshot<Table>): Move[] {
  const { tiles, setup } = snapshot.context;
  return [
    ...tiles.map((_, square): Move => ({ type: 'FLIP', square })),
    ...setup.names.map((_, name): Move => ({ type: 'NAME', name })),
  ].filter((move) => whyRefused(snapshot, move) === undefined);
}

export const witch: Game<WitchTypes> = {
  id: 'witch',
  machine: witchMachine,
  setupSchema,
  moveSchema,
  secrets: ['tiles', 'setup.tiles', 'setup.pairs', 'random'],
  legalMoves,
  whyRefused,
  isFinished: (snapshot) => isIn(snapshot, 'won'),
  scores: (snapshot) => [...snapshot.context.scores],
};
