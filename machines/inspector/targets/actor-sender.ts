import { isMachineSnapshot } from 'xstate';
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { nodesIn } from '../../chart';
import { messageOf } from '../../kit';
import type { LogEntry } from '../../kit';
import { fieldsOfEvent } from '../code/payload';
import { isBranch } from '../log/values';
import { fieldsIn } from './target';
import type { EventSender, Field } from './target';

const ENTRIES_SEARCHED = 500;

const isEvent = (value: unknown): value is AnyEventObject =>
  isBranch(value) && typeof value.type === 'string' && value.type !== '';

function typesHeardBy(snapshot: AnyMachineSnapshot): string[] {
  const active = new Set(snapshot._nodes);
  const types = nodesIn(snapshot.machine.root)
    .filter((node) => active.has(node))
    .flatMap((node) => [...node.transitions.keys()]);
  return [...new Set(types)].filter((type) => !type.startsWith('xstate.'));
}

/** A guard that throws in a running actor ends it, so the guards are asked first. */
function whyNotTaken(snapshot: AnyMachineSnapshot, event: AnyEventObject): string | undefined {
  if (event.type.includes('*')) {
    return `${event.type} stands for many types, so name one of them.`;
  }
  try {
    const isTaken = snapshot.machine.getTransitionData(snapshot, event).length > 0;
    return isTaken ? undefined : `No transition takes ${event.type} now.`;
  } catch (error) {
    return `A guard threw on it (${messageOf(error)}).`;
  }
}

/** Sends to one actor of somebody's app. Its forms are filled from the events that the app has sent. */
export function actorSender(
  actor: AnyActorRef | undefined,
  log: readonly LogEntry[],
  deliver: (event: AnyEventObject) => string | undefined,
): EventSender {
  function running(): AnyMachineSnapshot | undefined {
    const snapshot: unknown = actor?.getSnapshot();
    return isMachineSnapshot(snapshot) && snapshot.status === 'active' ? snapshot : undefined;
  }

  function fieldsOf(type: string): Field[] | undefined {
    const machine = running()?.machine;
    const sent = log
      .slice(-ENTRIES_SEARCHED)
      .flatMap(({ deliveries }) =>
        deliveries.flatMap(({ event }) => (event.type === type ? event : [])),
      );
    const seen = fieldsIn(sent.toReversed());
    const read = machine && fieldsOfEvent(machine, type);
    const unseen = (read ?? []).filter(
      (path) => !seen.some(({ name }) => name === path.split('.')[0]),
    );
    return read || seen.length > 0 || type.includes('*')
      ? [...seen, ...unseen.map((name) => ({ name, choices: [] }))]
      : undefined;
  }

  const snapshot = running();
  const types = snapshot ? typesHeardBy(snapshot) : [];
  const openTypes = types.filter((type) => fieldsOf(type) !== undefined);
  return {
    events: types
      .map((type) => ({ type }))
      .filter(
        (event) => snapshot && !openTypes.includes(event.type) && !whyNotTaken(snapshot, event),
      ),
    openTypes,
    hasCoveredMoves: false,
    fieldsOf,
    send(event) {
      const now = running();
      if (!isEvent(event)) {
        return 'An event is an object with a "type", such as {"type": "START"}.';
      }
      return now ? (whyNotTaken(now, event) ?? deliver(event)) : 'This machine is not running.';
    },
  };
}
