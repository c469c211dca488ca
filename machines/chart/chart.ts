import { seedFromText } from '../kit';

/** A state of a machine, as plain data. */
export interface ChartState {
  /** Unique across machines: `wheel-round.Spin.Turning`. */
  readonly id: string;
  /** Its own name: `Turning`. The root has the machine's id. */
  readonly key: string;
  readonly parent: string | null;
  readonly kind: 'atomic' | 'compound' | 'parallel' | 'final' | 'history';
  readonly description: string;
  /** Whether its parent starts here. */
  readonly isInitial: boolean;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly invokes: readonly ChartInvocation[];
  readonly children: readonly ChartState[];
}

export interface ChartInvocation {
  readonly id: string;
  /** Its name among the machine's actors. */
  readonly source: string;
  /** The id of its machine, if it is one. */
  readonly chart: string | null;
}

export interface ChartTransition {
  /** The same as in a `Step`. */
  readonly id: string;
  readonly source: string;
  /** Empty for a transition that only runs actions. */
  readonly targets: readonly string[];
  readonly kind: 'event' | 'always' | 'after' | 'done' | 'error';
  /** The event's type as XState sends it. It is empty for `always`. */
  readonly eventType: string;
  /** The event in words: `SPIN`, `always`, `after spinTime`, `done: round`. */
  readonly trigger: string;
  readonly guard: string | null;
  /** It has no guard, and is taken when the guards before it fail. */
  readonly isOtherwise: boolean;
  readonly actions: readonly string[];
  readonly reenters: boolean;
}

/** All that can be read from a machine without running it. It is JSON. */
export interface Chart {
  readonly id: string;
  readonly root: ChartState;
  /** Every state by its id, the root included, parents first. */
  readonly states: Readonly<Record<string, ChartState>>;
  readonly transitions: readonly ChartTransition[];
}

export type Charts = Readonly<Record<string, Chart>>;

/** Differs for any two charts that would be drawn differently. */
export function fingerprintOf(chart: Chart): string {
  return seedFromText(JSON.stringify([chart.root, chart.transitions])).toString(16);
}

/** A state and then each state around it, out to the root. */
export function lineageOf(chart: Chart, id: string | null): ChartState[] {
  const state = id === null ? undefined : chart.states[id];
  return state ? [state, ...lineageOf(chart, state.parent)] : [];
}

/** The state that is drawn for this one: its outermost folded parent, or else itself. */
export function shownAs(chart: Chart, folded: ReadonlySet<string>, id: string): string {
  return lineageOf(chart, id).findLast((state) => folded.has(state.id))?.id ?? id;
}

/** A state's path from the root, as `data-state` writes it: `Spin.Turning`. */
export function pathOf(chart: Chart, id: string): string {
  const keys = lineageOf(chart, id).map(({ key }) => key);
  return keys.length > 1 ? keys.slice(0, -1).reverse().join('.') : chart.id;
}

/** A transition as UML writes it, without its actions: `CALL [isInPuzzle]`. */
export function labelOf({ trigger, guard, isOtherwise }: ChartTransition): string {
  const condition = guard ?? (isOtherwise ? 'else' : null);
  return condition === null ? trigger : `${trigger} [${condition}]`;
}
