/* For the charts that run beside a match, where the path says how each invoked actor ends. */
import assert from 'node:assert/strict';
import { emit } from 'xstate';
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

/** The machine with each of these actions, which the page provides, turned into a cue that a model can see. */
export function emitting(machine, payloads) {
  const actions = Object.entries(payloads).map(([type, payloadOf]) => [
    type,
    emit(({ context }, params) => ({ type, ...payloadOf(context, params) })),
  ]);
  return machine.provide({ actions: Object.fromEntries(actions) });
}
