import type { AnyActorRef } from 'xstate';
import { isMachine } from '../../chart';
import type { Catalogue } from '../../chart';
import type { Names } from '../../kit';

/** XState makes up `x:3` for a spawned actor that has no id, and `0.door.opening` for an invoked one. */
const SPAWNED = /^x:\d+$/;
const INVOKED = /^\d+\./;

/** Calls each actor by its id, or if XState made that up, by what it runs. */
export function nameActors(catalogue: Catalogue, root: AnyActorRef): Names {
  const known = new WeakMap<AnyActorRef, string>();
  const counts = new Map<string, number>();

  function nameOf(actor: AnyActorRef): string {
    const { src, id, logic } = Object(actor);
    const source = typeof src === 'string' && !src.startsWith('xstate.') ? src : undefined;
    const kind = isMachine(logic) ? catalogue.idOf(logic, source) : source;
    if (INVOKED.test(id)) {
      return source ?? kind ?? id.split('.').at(-1);
    }
    if (!SPAWNED.test(id) || actor === root) {
      return SPAWNED.test(id) ? (kind ?? id) : id;
    }
    const name = source ?? kind ?? 'actor';
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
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
