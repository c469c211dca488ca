import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { EventInContext } from '../../../machines/inspector';
import { actorsIn } from '../../../machines/kit';
import type { Snapshot } from '../../../machines/kit';
import type { Inspected } from './connect';
import type { Shown } from './shown';

/** What the last update changed in the shown view. A remote target's log keeps no views. */
export function createViewChange(inspected: Inspected, shown: Shown): Accessor<EventInContext> {
  const lastTwo = createMemo((last?: { now: Snapshot }) => ({
    before: last?.now,
    now: inspected.snapshot(),
  }));
  function change(): EventInContext {
    const { before } = lastTwo();
    const { id } = shown.chart();
    const context = shown.actor()?.context;
    const earlier = before && actorsIn(before).find(({ chart }) => chart === id);
    return { event: { type: 'update' }, before: earlier?.context ?? context, context };
  }
  return change;
}
