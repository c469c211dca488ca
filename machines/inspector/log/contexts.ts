import { actorsIn } from '../../kit';
import type { ActorSnapshot, Delivery } from '../../kit';
import type { EventInContext } from './conditions';

/** Pairs each event with the context that it found and the one that it left. */
export function withContexts(
  deliveries: readonly Delivery[],
  earlier: ActorSnapshot | undefined,
): EventInContext[] {
  const contexts = new Map(
    (earlier ? actorsIn(earlier) : []).map(({ chart, id, context }) => [`${chart} ${id}`, context]),
  );
  return deliveries.map(({ event, chart, to, steps, context: left }) => {
    const before = event.type === 'xstate.init' ? undefined : contexts.get(`${chart} ${to}`);
    const context = steps.length > 0 ? left : before;
    contexts.set(`${chart} ${to}`, context);
    return { event, before, context };
  });
}
