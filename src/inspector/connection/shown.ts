import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { AnyStateMachine } from 'xstate';
import type { Chart, Charts } from '../../../machines/chart';
import { judgeGuards, markedBy, statesAt } from '../../../machines/inspector';
import type { GuardVerdict } from '../../../machines/inspector';
import { actorsIn } from '../../../machines/kit';
import type { ActorSnapshot } from '../../../machines/kit';
import type { Lights } from '../chart/lighting';
import type { Inspected } from './connect';
import { ALL_SECRET, withoutSecrets, eventsAt } from './events';
import type { SeenEvent } from './events';
import { areSecretsShown } from './flow';
import type { InspectorFlow } from './flow';
import type { SeenFlow } from './screen-flows';

/** The chart that is drawn, and what is going on in it. */
export interface Shown {
  /** Every chart that could be drawn, those of the screen's flows included. */
  readonly charts: Accessor<Charts>;
  readonly chart: Accessor<Chart>;
  machineOf(chart: string): AnyStateMachine | undefined;
  /** The flow of the screen that the chart belongs to, if it is not the target's. */
  readonly flow: Accessor<SeenFlow | undefined>;
  /** Undefined while the machine is not running. */
  readonly actor: Accessor<ActorSnapshot | undefined>;
  /** False where a view stands in for it, on which no guard can be run. */
  readonly hasContext: Accessor<boolean>;
  /** The paths that are covered in its context now. */
  readonly secrets: Accessor<readonly string[]>;
  /** The events that brought this actor to where it is. */
  readonly events: Accessor<readonly SeenEvent[]>;
  readonly lights: Accessor<Omit<Lights, 'covered'>>;
}

const NOTHING: readonly string[] = [];

export function createShown(
  inspected: Inspected,
  inspector: InspectorFlow,
  flows: Accessor<readonly SeenFlow[]>,
): Shown {
  const { target } = inspected;
  const catalogues = createMemo(() => flows().map(({ catalogue }) => catalogue), [], {
    equals: (one, other) =>
      one.length === other.length && one.every((each, index) => each === other[index]),
  });
  const charts = createMemo((): Charts =>
    Object.assign({}, ...catalogues().map((each) => each.charts()), inspected.charts()),
  );
  const machineOf = (id: string): AnyStateMachine | undefined =>
    [target.catalogue, ...catalogues()].map((each) => each.machineOf(id)).find(Boolean);

  const innermost = (): ActorSnapshot | undefined =>
    actorsIn(inspected.snapshot()).findLast((each) => each.chart !== null);
  const chart = createMemo(() => {
    const id = inspector.snapshot().context.pinnedChart ?? innermost()?.chart;
    return charts()[id ?? ''] ?? target.catalogue.root;
  });
  const flow = createMemo(() =>
    chart().id in inspected.charts()
      ? undefined
      : flows().find(({ catalogue }) => chart().id in catalogue.charts()),
  );
  const actor = createMemo(() => {
    const root = flow() ? flow()?.snapshot : inspected.snapshot();
    const running = (root ? actorsIn(root) : []).filter((each) => each.chart === chart().id);
    const { pinnedActor } = inspector.snapshot().context;
    return running.find(({ id }) => id === pinnedActor) ?? running.at(-1);
  });
  // Beside a remote target, the page holds only what its seat may know.
  const secrets = createMemo(() =>
    areSecretsShown(inspector) || target.isRemote ? NOTHING : flow() ? ALL_SECRET : target.secrets,
  );

  const events = createMemo(() => {
    const all =
      flow()?.events.map((each) => withoutSecrets(each, secrets())) ??
      eventsAt(inspected.log(), inspected.timeline(), inspected.cause(), secrets());
    return all.filter(
      (each) => each.chart?.id === chart().id && each.to === (actor()?.id ?? each.to),
    );
  });
  const active = createMemo(() => {
    const running = actor();
    return new Set((running ? statesAt(chart().root, running.value) : []).map(({ id }) => id));
  });
  const hasContext = (): boolean => !target.isRemote || flow() !== undefined;
  const verdicts = createMemo(() => {
    const running = actor();
    const machine = (running && target.machineOf?.(running)) ?? machineOf(chart().id);
    return machine && running && !running.ending && hasContext()
      ? judgeGuards(machine, running, active(), secrets(), flow() ? [] : target.openGuards)
      : new Map<string, GuardVerdict>();
  });
  const breakpoints = createMemo(() => inspector.snapshot().context.breakpoints);
  const marked = createMemo(() => markedBy(chart(), breakpoints()));

  const lights = createMemo(() => {
    const effects = events().flatMap((each) => each.effects ?? []);
    const entered = effects.flatMap((each) => each.entered).map(({ id }) => id);
    return {
      active: active(),
      passed: new Set(entered.filter((id) => !active().has(id))),
      taken: new Set(effects.flatMap((each) => each.transitions).map(({ id }) => id)),
      breakpoints: marked(),
      verdicts: verdicts(),
    };
  });

  return { charts, chart, machineOf, flow, actor, hasContext, secrets, events, lights };
}
