import { onCleanup } from 'solid-js';
import { fromPromise } from 'xstate';
import { inspectorMachine, isHitBy } from '../../machines/inspector';
import type { InspectorEvent, Outcome, Timeline } from '../../machines/inspector';
import type { Match, MatchRecord } from '../../machines/kit';
import { useFlow } from '../app/hosting/flows';
import type { Flow } from '../app/hosting/flows';
import { checkRecord, readRecordFile } from '../app/records/read-record';

export type InspectorFlow = Flow<typeof inspectorMachine>;

async function readRecord({ game }: Match, event: InspectorEvent): Promise<MatchRecord> {
  const file = event.type === 'OPEN_RECORD' && event.file;
  if (!(file instanceof File)) {
    throw new TypeError('A record is opened from a file.');
  }
  return checkRecord(game, await readRecordFile(file), file.name).record;
}

export function checkBreakpoints({ actor }: InspectorFlow, outcomes: readonly Outcome[]): void {
  const { breakpoints } = actor.getSnapshot().context;
  const breakpoint = breakpoints.find((each) => outcomes.some((one) => isHitBy(each, one)));
  if (breakpoint) {
    actor.send({ type: 'HIT', breakpoint });
  }
}

/** Runs the inspector's own chart beside a match, for as long as the calling component lives. */
export function startInspectorFlow(match: Match, readTimeline: () => Timeline): InspectorFlow {
  const flow = useFlow(
    inspectorMachine.provide({
      actors: { readRecord: fromPromise(({ input }) => readRecord(match, input)) },
      guards: { losesNothing: () => match.record().moves.length === 0 },
      actions: {
        pauseMatch: () => match.pause(),
        // These start a new game actor, which must not happen inside this actor's own step.
        playOn: () => queueMicrotask(match.playOn),
        openRecord: ({ context: { record } }) =>
          queueMicrotask(() => record && match.open({ ...record, isAssisted: true })),
      },
    }),
  );

  function noteSecrets(): void {
    if (flow.actor.getSnapshot().matches({ secrets: 'shown' })) {
      queueMicrotask(match.noteHelp);
    }
  }
  flow.actor.subscribe(noteSecrets);

  const unsubscribe = match.subscribe({
    onOpen: noteSecrets,
    onEntry({ cause }) {
      if (cause.kind !== 'refusal') {
        flow.send({ type: 'MOVED_ON' });
        checkBreakpoints(flow, readTimeline().entriesAt(match.log().length - 1));
      }
    },
    onRecord: () => flow.send({ type: 'MOVED_ON' }),
    onChange() {
      if (match.mode() === 'live' && flow.actor.getSnapshot().context.hit) {
        flow.send({ type: 'MOVED_ON' });
      }
    },
  });
  onCleanup(() => {
    unsubscribe();
    // Nothing else can resume a match, so closing the inspector has to.
    match.resume();
  });

  return flow;
}
