import { createEffect, createMemo, createSignal, mapArray, onCleanup, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createCatalogue } from '../../../machines/chart';
import type { Catalogue } from '../../../machines/chart';
import { effectsOf, withContexts } from '../../../machines/inspector';
import { createWatcher, snapshotOf } from '../../../machines/kit';
import type { ActorSnapshot } from '../../../machines/kit';
import { runningFlows } from '../../app/hosting/flows';
import type { RunningFlow } from '../../app/hosting/flows';
import type { SeenEvent } from './events';

/** One chart of the screen, as the inspector last saw it. */
export interface SeenFlow {
  readonly id: string;
  /** Its own chart, and those that it invokes. */
  readonly catalogue: Catalogue;
  /** Undefined once it has ended. */
  readonly snapshot?: ActorSnapshot;
  /** Its last event, and those that followed from it. Nothing in them is covered. */
  readonly events: readonly SeenEvent[];
}

/** Follows the page's flows. One that ends stays in the list, so that its chart can still be seen. */
export function watchScreenFlows(
  onStep: (events: readonly SeenEvent[]) => void,
): Accessor<readonly SeenFlow[]> {
  const [seen, setSeen] = createSignal<Readonly<Record<string, SeenFlow>>>({});
  const show = (flow: SeenFlow): unknown => setSeen((all) => ({ ...all, [flow.id]: flow }));

  function watch({ machine, actor }: RunningFlow): void {
    const catalogue = createCatalogue(machine);
    const watcher = createWatcher(() => undefined);
    let flow: SeenFlow = { id: machine.id, catalogue, snapshot: snapshotOf(actor), events: [] };
    show(flow);

    const inspection = actor.system.inspect(watcher.inspect);
    const subscription = actor.subscribe(() => {
      const taken = watcher.collect().filter(({ steps }) => steps.length > 0);
      const events = withContexts(taken, flow.snapshot).flatMap((seen, place) => {
        const delivery = taken[place];
        const chart = delivery && catalogue.charts()[delivery.chart];
        return chart
          ? { ...seen, chart, to: delivery.to, effects: effectsOf(chart, delivery) }
          : [];
      });
      if (events.length > 0) {
        flow = { ...flow, snapshot: snapshotOf(actor), events };
        show(flow);
        onStep(events);
      }
    });
    onCleanup(() => {
      inspection.unsubscribe();
      subscription.unsubscribe();
      // Another run of the same chart may have taken its place already.
      if (untrack(seen)[flow.id] === flow) {
        show({ id: flow.id, catalogue, events: [] });
      }
    });
  }

  createEffect(mapArray(runningFlows, watch));
  const flows = createMemo(() => Object.values(seen()));
  return flows;
}
