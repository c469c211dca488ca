import type { AnyStateMachine } from 'xstate';
import { machinesIn } from '../../machines/chart';
import { actorsIn } from '../../machines/kit';
import type { ActorSnapshot, Match, LogEntry } from '../../machines/kit';
import { notify } from '../app/messages/notices';

/** What Stately's page posts to its opener once it listens. */
const READY = '@statelyai.connected';

function definitionOf({ config }: AnyStateMachine): string {
  return JSON.stringify(config, (_, value: unknown) =>
    typeof value === 'function' ? { type: value.name } : value,
  );
}

/** Shows a match in Stately's viewer, which sends the game's state to that page. */
export async function connectStately(match: Match): Promise<() => void> {
  const { createBrowserInspector } = await import('@statelyai/inspect');
  const machines = new Map(machinesIn(match.game.machine).map((one) => [one.id, one]));
  /** The actors that the viewer has been told of. */
  const known = new Map<string, { parentId?: string; definition?: string }>();
  const viewer = createBrowserInspector({
    autoStart: false,
    // Its own queue drops the oldest events, definitions first. So the match is told afresh instead.
    maxDeferredEvents: 0,
    // `actor()` ignores the parent and definition of an actor that is given by name, and the
    // default here cuts every list off after ten items.
    serialize: (event) =>
      event.type === '@xstate.actor' ? { ...event, ...known.get(event.sessionId) } : event,
  });
  let shown = match.snapshot();

  function show(actor: ActorSnapshot, entry?: LogEntry, parentId?: string): void {
    const { id, value, context, children } = actor;
    const machine = machines.get(actor.chart ?? '');
    if (!machine) {
      return;
    }
    const snapshot = { status: 'active', value, context } as const;
    if (!known.has(id)) {
      known.set(id, { parentId, definition: definitionOf(machine) });
      viewer.actor(id, snapshot);
    }
    const received = entry?.deliveries.filter(({ to }) => to === id) ?? [];
    received.forEach(({ event, from }) => viewer.event(id, event, { source: from ?? undefined }));
    viewer.snapshot(id, snapshot, { event: received.at(-1)?.event });
    children.forEach((child) => show(child, entry, id));
  }

  function showChange(): void {
    if (match.snapshot() !== shown) {
      shown = match.snapshot();
      const entry = match.log()[match.shownEntry()];
      // A child that ended in this entry is in no snapshot, but it did get its last events.
      const living = new Set(actorsIn(shown).map(({ id }) => id));
      entry?.deliveries
        .filter(({ to }) => known.has(to) && !living.has(to))
        .forEach(({ to, event, from }) => viewer.event(to, event, { source: from ?? undefined }));
      show(shown, entry);
    }
  }

  function greet({ data }: MessageEvent<{ type?: unknown } | null>): void {
    if (data?.type === READY) {
      known.clear();
      show(shown);
    }
  }

  let isStopped = false;
  function open(): void {
    if (!isStopped) {
      viewer.start();
      // The viewer's own listener has to hear the greeting first.
      window.removeEventListener('message', greet);
      window.addEventListener('message', greet);
    }
  }

  open();
  if (!viewer.adapter.targetWindow) {
    notify({
      text: "The browser blocked the window of Stately's inspector.",
      action: { label: 'Open it', run: open },
    });
  }
  const unsubscribe = match.subscribe({ onChange: showChange });
  return () => {
    isStopped = true;
    unsubscribe();
    window.removeEventListener('message', greet);
    viewer.stop();
  };
}
