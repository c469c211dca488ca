import { statesAt } from '../../machines/inspector';
import { actorsIn } from '../../machines/kit';
import type { Chart } from '../../machines/chart';
import type { Outcome } from '../../machines/inspector';
import type { ActorSnapshot } from '../../machines/kit';

export interface Lighting {
  readonly active: ReadonlySet<string>;
  /** States that the last event entered and left again. */
  readonly passed: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
}

export function lightingOf(
  chart: Chart,
  snapshot: ActorSnapshot | undefined,
  causes: readonly Outcome[],
): Lighting {
  const running = (snapshot ? actorsIn(snapshot) : []).filter((actor) => actor.chart === chart.id);
  const active = new Set(
    running.flatMap(({ value }) => statesAt(chart.root, value)).map(({ id }) => id),
  );
  const effects = causes.flatMap((cause) => (cause.chart === chart && cause.effects) || []);
  const entered = effects.flatMap((each) => each.entered).map(({ id }) => id);
  return {
    active,
    passed: new Set(entered.filter((id) => !active.has(id))),
    taken: new Set(effects.flatMap((each) => each.transitions).map(({ id }) => id)),
  };
}
