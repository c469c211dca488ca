import { isBranch } from '../../machines/inspector';
import { actorsIn, createMatch, newRecord } from '../../machines/kit';
import type { Game, GameTypes, MatchOptions, MatchRecord } from '../../machines/kit';

function deepFreeze(value: unknown) {
  if (isBranch(value) && !Object.isFrozen(value)) {
    Object.freeze(value);
    Object.values(value).forEach(deepFreeze);
  }
}

/** A match whose contexts are frozen, so that any write to one throws. */
export function openMatch<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord<Types>,
  options: MatchOptions = {},
) {
  const match = createMatch(game, record, options);
  const freeze = () => actorsIn(match.snapshot()).forEach((actor) => deepFreeze(actor.context));
  freeze();
  match.subscribe({ onChange: freeze });
  return match;
}

export function startMatch<Types extends GameTypes>(
  game: Game<Types>,
  setup: Types['setup'],
  seed = 1,
  options: MatchOptions = {},
) {
  return openMatch(game, newRecord(game, seed, setup), options);
}
