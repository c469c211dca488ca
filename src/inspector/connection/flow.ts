import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { fromPromise } from 'xstate';
import { inspectorMachine, isHitBy } from '../../../machines/inspector';
import type { InspectorEvent } from '../../../machines/inspector';
import type { MatchRecord } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import type { Flow } from '../../app/hosting/flows';
import type { Inspected } from './connect';
import { eventsAt } from './events';
import type { SeenEvent } from './events';
import { prefer, preferences } from '../preferences';

export type InspectorFlow = Flow<typeof inspectorMachine>;

/** How a match's record gets to and from a file. */
export interface RecordFiles {
  save(): void;
  read(file: File): Promise<MatchRecord>;
}

interface FlowOptions {
  readonly records?: RecordFiles;
  /** Whether the breakpoints are kept on the device. */
  readonly keepsBreakpoints: boolean;
}

export const areSecretsShown = (flow: InspectorFlow): boolean =>
  flow.snapshot().matches({ secrets: 'shown' });

export function checkBreakpoints({ actor }: InspectorFlow, read: () => readonly SeenEvent[]): void {
  const { breakpoints } = actor.getSnapshot().context;
  const events = breakpoints.length > 0 ? read() : [];
  const breakpoint = breakpoints.find((each) => events.some((one) => isHitBy(each, one)));
  if (breakpoint) {
    actor.send({ type: 'HIT', breakpoint });
  }
}

/** Runs the inspector's own chart beside a target, for as long as the calling component lives. */
export function startInspectorFlow(
  { target, latestTimeline }: Inspected,
  { records, keepsBreakpoints }: FlowOptions,
): InspectorFlow {
  const { match } = target;
  const { id } = target.catalogue.root;

  async function readRecord(event: InspectorEvent): Promise<MatchRecord> {
    if (!records || event.type !== 'OPEN_RECORD' || !(event.file instanceof File)) {
      throw new TypeError('A record is opened from a file, into a match.');
    }
    return records.read(event.file);
  }

  const flow = useFlow(
    inspectorMachine.provide({
      actors: { readRecord: fromPromise(({ input }) => readRecord(input)) },
      guards: { losesNothing: () => match?.record().moves.length === 0 },
      actions: {
        pauseMatch: () => target.pause(),
        // These start a new game actor, which must not happen inside this actor's own step.
        playOn: () => queueMicrotask(() => match?.playOn()),
        openRecord: ({ context: { record } }) =>
          queueMicrotask(() => record && match?.open({ ...record, isAssisted: true })),
      },
    }),
    { input: keepsBreakpoints ? preferences().breakpoints[id] : [] },
  );

  const breakpoints = createMemo(() => flow.snapshot().context.breakpoints);
  createEffect(
    on(breakpoints, (all) => keepsBreakpoints && prefer('breakpoints', id, [...all]), {
      defer: true,
    }),
  );

  function noteSecrets(): void {
    if (flow.actor.getSnapshot().matches({ secrets: 'shown' })) {
      queueMicrotask(() => match?.noteHelp());
    }
  }
  flow.actor.subscribe(noteSecrets);

  function moveOn(): void {
    if (flow.actor.getSnapshot().context.hit) {
      flow.send({ type: 'MOVED_ON' });
    }
  }

  const unsubscribe = target.subscribe({
    onOpen: noteSecrets,
    onEntry({ cause }) {
      if (cause.kind !== 'refusal') {
        moveOn();
        const secrets = areSecretsShown(flow) ? [] : target.secrets;
        const log = target.log();
        checkBreakpoints(flow, () => eventsAt(log, latestTimeline(), log.length - 1, secrets));
      }
    },
    onRecord: moveOn,
    onChange: () => target.mode() === 'live' && moveOn(),
  });
  onCleanup(() => {
    unsubscribe();
    // Nothing else can resume it, so closing the inspector has to.
    target.resume();
  });

  return flow;
}
