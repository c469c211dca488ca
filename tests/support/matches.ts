import { actorsIn, allLegalMoves, createRandom, parseRecord } from '../../machines/kit';
import { expect } from 'vitest';
import type { Game, GameTypes, Match } from '../../machines/kit';
import { openMatch, startMatch } from './frozen-match';

export { openMatch, startMatch };

/** Ends every pause, so that the game waits for a move. */
export function settle<Types extends GameTypes>(match: Match<Types>) {
  while (match.snapshot().pause && match.mode() !== 'broken') {
    match.skipPause();
  }
  expect(match.fault()).toBeUndefined();
}

/** Makes a move that must be accepted, whoever's turn it is. */
export function play<Types extends GameTypes>(match: Match<Types>, move: Types['move']) {
  const verdict = match.send(move, 'inspector');
  expect(match.fault()).toBeUndefined();
  expect(verdict).toEqual({ accepted: true });
}

/** Plays random legal moves to the end, or to `limit` moves. Each depends only on its number. */
export function playRandomly<Types extends GameTypes>(match: Match<Types>, seed, limit) {
  settle(match);
  while (match.snapshot().moveCount < limit && !match.game.isFinished(match.snapshot())) {
    const random = createRandom((seed + match.snapshot().moveCount * 7919) >>> 0);
    play(match, random.pick(allLegalMoves(match.game, match.snapshot())));
    settle(match);
  }
}

/** The state and context of every actor, without the times. */
export function positionOf<Types extends GameTypes>(match: Match<Types>) {
  return actorsIn(match.snapshot()).map(({ chart, value, context }) => ({ chart, value, context }));
}

/** Saving at `cut` moves, resuming and playing on must equal playing straight through. */
export function expectToResume<Types extends GameTypes>(
  game: Game<Types>,
  setup: Types['setup'],
  { seed, cut, limit },
) {
  const straight = startMatch(game, setup, seed);
  playRandomly(straight, seed, cut);
  const saved = JSON.parse(JSON.stringify(straight.record()));
  const resumed = openMatch(game, parseRecord(game, saved, 'save'));
  settle(resumed);
  expect(positionOf(resumed)).toEqual(positionOf(straight));

  playRandomly(straight, seed, limit);
  playRandomly(resumed, seed, limit);
  expect(positionOf(resumed)).toEqual(positionOf(straight));
  expect(resumed.record()).toEqual(straight.record());
}
