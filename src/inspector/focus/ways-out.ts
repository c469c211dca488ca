import { pathOf } from '../../../machines/chart';
import type { Chart, ChartState, ChartTransition } from '../../../machines/chart';

/** An active state, and the transitions that lead out of it. */
export interface WaysOut {
  readonly state: ChartState;
  readonly isInnermost: boolean;
  readonly transitions: readonly ChartTransition[];
}

export interface Focus {
  /** In the order in which they are asked: inner states first. */
  readonly groups: readonly WaysOut[];
  /** With few rows each gets more words, and with many, fewer. */
  readonly fit: 'roomy' | 'usual' | 'crowded';
}

const MOST_ROWS = { roomy: 3, usual: 9 };

const leadsOut = ({ targets }: ChartTransition): number => Math.sign(targets.length);

/** With `merges`, a parent's transitions are listed with its one active child's. */
function groupsIn(
  chart: Chart,
  state: ChartState,
  active: ReadonlySet<string>,
  merges: boolean,
): WaysOut[] {
  const inner = state.children
    .filter(({ id }) => active.has(id))
    .flatMap((child) => groupsIn(chart, child, active, merges));
  const own = chart.transitions.filter(({ source }) => source === state.id);
  const [only, other] = inner;
  if (merges && only && !other) {
    return [{ ...only, transitions: [...only.transitions, ...own] }];
  }
  return only && own.length === 0
    ? inner
    : [...inner, { state, isInnermost: !only, transitions: own }];
}

export function focusOn(chart: Chart, active: ReadonlySet<string>): Focus {
  const apart = active.has(chart.root.id) ? groupsIn(chart, chart.root, active, false) : [];
  const rows = apart.reduce((sum, { transitions }) => sum + Math.max(1, transitions.length), 0);
  const fit = rows <= MOST_ROWS.roomy ? 'roomy' : rows <= MOST_ROWS.usual ? 'usual' : 'crowded';
  const groups = (fit === 'crowded' ? groupsIn(chart, chart.root, active, true) : apart).map(
    (group) => ({
      ...group,
      transitions: group.transitions.toSorted((one, other) => leadsOut(other) - leadsOut(one)),
    }),
  );
  return { groups, fit };
}

/** The end of a state's path that no other state's path ends in. */
export function shortPathOf(chart: Chart, id: string): string {
  const keys = pathOf(chart, id).split('.');
  const others = Object.keys(chart.states).flatMap((other) =>
    other === id ? [] : `.${pathOf(chart, other)}`,
  );
  const ends = keys.map((_, count) => keys.slice(-1 - count).join('.'));
  return ends.find((end) => !others.some((other) => other.endsWith(`.${end}`))) ?? keys.join('.');
}
