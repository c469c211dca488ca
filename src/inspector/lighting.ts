import { actorsIn, statesAt } from '../../machines/kit';
import type { Chart, Entry, Picture } from '../../machines/kit';

export interface Lighting {
  readonly active: ReadonlySet<string>;
  /** States that the last event entered and left again. */
  readonly passed: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
}

export function lightingOf(chart: Chart, picture: Picture, causes: readonly Entry[]): Lighting {
  const running = actorsIn(picture).filter((actor) => actor.chart === chart.id);
  const active = new Set(
    running.flatMap(({ value }) => statesAt(chart.root, value)).map(({ id }) => id),
  );
  const effects = causes.flatMap((entry) => (entry.chart === chart && entry.effects) || []);
  const entered = effects.flatMap((each) => each.entered).map(({ id }) => id);
  return {
    active,
    passed: new Set(entered.filter((id) => !active.has(id))),
    taken: new Set(effects.flatMap((each) => each.transitions).map(({ id }) => id)),
  };
}
