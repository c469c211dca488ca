import { createRandom } from '../../kit';
import type { BotRequest } from '../../kit';
import type { Move } from '../rules/moves';
import type { Memory } from '../rules/setup';
import type { BotView } from './view';

/** How often a name comes to mind. Otherwise the bot guesses. */
const RECALL: Record<Memory, number> = { short: 0.5, good: 0.8, perfect: 1 };

/** Takes a pair that it remembers, or else turns a tile that it does not. */
export function chooseMove(request: BotRequest): Move {
  const { view, moves, seed } = request as BotRequest<BotView, Move>;
  const { memory, remembered, held, name } = view;
  const random = createRandom(seed);
  if (name !== null) {
    return random.float() < RECALL[memory] ? { type: 'NAME', name } : random.pick(moves);
  }
  const isKnownTwice = (pair: number): boolean =>
    remembered.filter((tile) => tile.pair === pair).length === 2;
  const known = remembered.find(({ pair }) => (held === null ? isKnownTwice(pair) : pair === held));
  if (known) {
    return { type: 'FLIP', square: known.square };
  }
  const unknown = moves.filter(
    (move) => move.type === 'FLIP' && !remembered.some(({ square }) => square === move.square),
  );
  return random.pick(unknown.length > 0 ? unknown : moves);
}
