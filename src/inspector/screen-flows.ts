import { createEffect, createMemo, createSignal, mapArray, onCleanup, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { machinesIn, readChart } from '../../machines/chart';
import { effectsOf } from '../../machines/inspector';
import type { Charts, Outcome } from '../../machines/inspector';
import { actorsIn, createWatcher, snapshotOf } from '../../machines/kit';
import type { ActorSnapshot, Delivery } from '../../machines/kit';
import { runningFlows } from '../app/hosting/flows';
import type { RunningFlow } from '../app/hosting/flows';

/** One chart of the screen, as the inspector last saw it. */
export interface SeenFlow {
  readonly id: string;
  /** Its own chart, and those that it invokes. */
  readonly charts: Charts;
  /** Undefined once it has ended. */
  readonly snapshot?: ActorSnapshot;
  readonly before?: ActorSnapshot;
  /** What its last event did. */
  readonly outcomes: readonly Outcome[];
}

function outcomeOf(delivery: Delivery, charts: Charts, before?: ActorSnapshot): Outcome {
  const chart = charts[delivery.chart] ?? null;
  // A watcher that joins late does not know where the first step that it sees set out from.
  const known = before && actorsIn(before).find(({ id }) => id === delivery.to);
  const steps = delivery.steps.map((step) => ({
    ...step,
    before: step.before ?? known?.value ?? null,
  }));
  return { chart, effects: chart && effectsOf(chart, { steps }) };
}

/** Follows the page's flows. One that ends stays in the list, so that its chart can still be seen. */
export function watchScreenFlows(
  onStep: (outcomes: readonly Outcome[]) => void,
): Accessor<readonly SeenFlow[]> {
  const [seen, setSeen] = createSignal<Readonly<Record<string, SeenFlow>>>({});
  const show = (flow: SeenFlow): unknown => setSeen((all) => ({ ...all, [flow.id]: flow }));

  function watch({ machine, actor }: RunningFlow): void {
    const charts = Object.fromEntries(machinesIn(machine).map((one) => [one.id, readChart(one)]));
    const watcher = createWatcher(() => undefined);
    let flow: SeenFlow = { id: machine.id, charts, snapshot: snapshotOf(actor), outcomes: [] };
    show(flow);

    const inspection = actor.system.inspect(watcher.inspect);
    const subscription = actor.subscribe(() => {
      const before = flow.snapshot;
      const taken = watcher.collect().filter(({ steps }) => steps.length > 0);
      if (taken.length > 0) {
        const outcomes = taken.map((delivery) => outcomeOf(delivery, charts, before));
        flow = { ...flow, snapshot: snapshotOf(actor), before, outcomes };
        show(flow);
        onStep(outcomes);
      }
    });
    onCleanup(() => {
      inspection.unsubscribe();
      subscription.unsubscribe();
      // Another run of the same chart may have taken its place already.
      if (untrack(seen)[flow.id] === flow) {
        show({ id: flow.id, charts, outcomes: [] });
      }
    });
  }

  createEffect(mapArray(runningFlows, watch));
  const flows = createMemo(() => Object.values(seen()));
  return flows;
}
