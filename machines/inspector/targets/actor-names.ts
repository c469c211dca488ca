import type { AnyActorRef } from 'xstate';
import { isMachine } from '../../chart';
import type { Catalogue } from '../../chart';
import type { Names } from '../../kit';

/** XState makes up `x:3` for a spawned actor that has no id, and `0.door.opening` for an invoked one. */
const SPAWNED = /^x:\d+$/;
const INVOKED = /^\d+\./;

/** Calls each actor by its id, or if XState made that up, by what it runs. No two that are running share a name. */
export function nameActors(catalogue: Catalogue, root: AnyActorRef): Names {
  const known = new WeakMap<AnyActorRef, string>();
  const holders = new Map<string, WeakRef<AnyActorRef>>();
  const counts = new Map<string, number>();

  function numbered(name: string, first: number): string {
    const number = counts.get(name) ?? first;
    counts.set(name, number + 1);
    return `${name} ${number}`;
  }

  function ownName(actor: AnyActorRef): string {
    const { src, id } = actor;
    const source = typeof src === 'string' && !src.startsWith('xstate.') ? src : undefined;
    const chart =
      'logic' in actor && isMachine(actor.logic) ? catalogue.idOf(actor.logic, source) : undefined;
    if (INVOKED.test(id)) {
      return source ?? chart ?? id.replace(/^.*\./, '');
    }
    if (SPAWNED.test(id)) {
      return actor === root ? catalogue.root.id : numbered(source ?? chart ?? 'actor', 1);
    }
    return id;
  }

  function nameOf(actor: AnyActorRef): string {
    const name = ownName(actor);
    const holder = holders.get(name)?.deref();
    // One that takes another's place under the same id is named before that one has stopped.
    const isTaken =
      holder?.getSnapshot().status === 'active' &&
      (holder._parent !== actor._parent || holder.id !== actor.id);
    if (!isTaken) {
      holders.set(name, new WeakRef(actor));
    }
    return isTaken ? numbered(name, 2) : name;
  }

  return {
    chart: catalogue.idOf,
    actor(actor) {
      const name = known.get(actor) ?? nameOf(actor);
      known.set(actor, name);
      return name;
    },
  };
}
