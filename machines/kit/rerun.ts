import { createActor } from 'xstate';
import type { AnyStateMachine } from 'xstate';
import { findReceiver } from './gate';
import { createWatcher } from './inspection';
import type { Cause, Checkpoint, Outcome } from './log';
import { snapshotOf } from './snapshot';

/**
 * Takes the charts through a chapter of the log again, with no clock, no bots and no gate.
 *
 * XState does not restart an `after` when it restores a snapshot, so a checkpoint is only ever taken
 * while no pause is running.
 */
export function rerun<Context>(
  machine: AnyStateMachine,
  options: { readonly id: string; readonly input: unknown },
  checkpoint: Checkpoint,
  causes: readonly Cause[],
): Outcome<Context>[] {
  const pauses = new Set<() => void>();
  const watcher = createWatcher(() => undefined);
  const actor = createActor(machine, {
    ...options,
    snapshot: checkpoint ?? undefined,
    inspect: watcher.inspect,
    clock: {
      setTimeout(end: () => void) {
        pauses.add(end);
        return end;
      },
      clearTimeout: (end: () => void) => void pauses.delete(end),
    },
  }).start();
  if (checkpoint) {
    watcher.collect();
  }

  const outcomes = causes.map((cause): Outcome<Context> => {
    if (cause.kind === 'move') {
      findReceiver(actor, cause.move)?.send(cause.move);
    } else if (cause.kind === 'pause') {
      const end = [...pauses][cause.place] ?? (() => undefined);
      pauses.delete(end);
      end();
    }
    return { actors: snapshotOf(actor), deliveries: watcher.collect() };
  });
  actor.stop();
  return outcomes;
}
