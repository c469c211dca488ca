import { useActorRef } from '@xstate/solid';
import { onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { inspectorMachine, isHitBy } from '../../machines/kit';
import type { InspectorEvent, Match, MatchRecord, Timeline } from '../../machines/kit';
import { snapshotOf } from '../app/match-view';
import { checkRecord, readRecordFile } from '../app/records/read-record';

export interface InspectorFlow {
  readonly snapshot: Accessor<SnapshotFrom<typeof inspectorMachine>>;
  readonly send: ActorRefFrom<typeof inspectorMachine>['send'];
}

async function readRecord({ game }: Match, event: InspectorEvent): Promise<MatchRecord> {
  const file = event.type === 'OPEN_RECORD' && event.file;
  if (!(file instanceof File)) {
    throw new TypeError('A record is opened from a file.');
  }
  return checkRecord(game, await readRecordFile(file), file.name).record;
}

/** Runs the inspector's own chart beside a match, for as long as the calling component lives. */
export function startInspectorFlow(match: Match, readTimeline: () => Timeline): InspectorFlow {
  const flow = useActorRef(
    inspectorMachine.provide({
      actors: { readRecord: fromPromise(({ input }) => readRecord(match, input)) },
      guards: { losesNothing: () => match.record().moves.length === 0 },
      actions: {
        pauseMatch: () => match.pause(),
        // These start a new game actor, which must not happen inside this actor's own step.
        playOn: () => queueMicrotask(match.playOn),
        openRecord: ({ context: { record } }) => queueMicrotask(() => record && match.open(record)),
      },
    }),
  );

  function checkBreakpoints(): void {
    const entries = readTimeline().entriesAt(match.log().length - 1);
    const breakpoint = flow
      .getSnapshot()
      .context.breakpoints.find((each) => entries.some((entry) => isHitBy(each, entry)));
    if (breakpoint) {
      flow.send({ type: 'HIT', breakpoint });
    }
  }

  const unsubscribe = match.subscribe({
    onMoment({ cause }) {
      if (cause.kind !== 'refusal') {
        flow.send({ type: 'MOVED_ON' });
        checkBreakpoints();
      }
    },
    onRecord: () => flow.send({ type: 'MOVED_ON' }),
    onChange() {
      if (match.mode() === 'live' && flow.getSnapshot().context.hit) {
        flow.send({ type: 'MOVED_ON' });
      }
    },
  });
  onCleanup(() => {
    unsubscribe();
    // Nothing else can resume a match, so closing the inspector has to.
    match.resume();
  });

  return { snapshot: snapshotOf(flow), send: flow.send };
}
