/* For the charts that run beside a match, where the path says how each invoked actor ends. */
import assert from 'node:assert/strict';
import type { MoveFilter } from './model';

export const done = (actor: string, output?: unknown) => ({
  type: `xstate.done.actor.${actor}`,
  output,
});
export const failed = (actor: string, error = 'A sample failure') => ({
  type: `xstate.error.actor.${actor}`,
  error,
});

/** An event's type in short: `SAVE`, `done read`, `error read`. */
export const kindOf = ({ type }) => type.replace(/^xstate\.(done|error)\.actor\./, '$1 ');

/** The chart takes these events, and no other. */
export function expectToTake(legalMoves, kinds: readonly string[]) {
  assert.deepEqual(new Set(legalMoves.map(kindOf)), new Set(kinds));
}

/** Keeps a search to these kinds of event. */
export const only =
  (kinds: readonly string[]): MoveFilter =>
  (_, legal) =>
    legal.filter((move) => kinds.includes(kindOf(move)));
