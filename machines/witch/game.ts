import { hasTag, isIn } from '../kit';
import type { Game, Picture } from '../kit';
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

function whyNoFlip(picture: Picture<Table>, square: number): string | undefined {
  if (picture.context.tiles[square] === undefined) {
    return `There is no square ${square}.`;
  }
  if (!hasTag(picture, 'takesFlip')) {
    return isIn(picture, 'identify') ? 'Name this pair first.' : 'Wait for the tiles to land.';
  }
  // This is what makes a double click harmless.
  return coveredSquares(picture.context).includes(square) ? undefined : 'That tile is face up.';
}

function whyNoName(picture: Picture<Table>, name: number): string | undefined {
  if (picture.context.setup.names[name] === undefined) {
    return `There is no name ${name} in the list.`;
  }
  if (isTicked(picture.context, name)) {
    return 'That name is already ticked.';
  }
  return isIn(picture, 'identify.asking') ? undefined : 'Match a pair first.';
}

function whyRefused(picture: Picture<Table>, move: Move): string | undefined {
  if (isWon(picture.context)) {
    return 'The game is won.';
  }
  return move.type === 'FLIP' ? whyNoFlip(picture, move.square) : whyNoName(picture, move.name);
}

function legalMoves(picture: Picture<Table>): Move[] {
  const { tiles, setup } = picture.context;
  return [
    ...tiles.map((_, square): Move => ({ type: 'FLIP', square })),
    ...setup.names.map((_, name): Move => ({ type: 'NAME', name })),
  ].filter((move) => whyRefused(picture, move) === undefined);
}

export const witch: Game<WitchTypes> = {
  id: 'witch',
  machine: witchMachine,
  setupSchema,
  moveSchema,
  secrets: ['tiles', 'setup.tiles', 'setup.pairs', 'random'],
  legalMoves,
  whyRefused,
  isFinished: (picture) => isIn(picture, 'won'),
  scores: (picture) => [...picture.context.scores],
};
