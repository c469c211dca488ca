import type { StateValue } from 'xstate';
import { lineageOf } from '../../chart';
import type { Chart, ChartState, ChartTransition } from '../../chart';
import type { DeliveryOutline, Step } from '../../kit';

/** What one event did in its machine, each list in the order in which it happened. */
export interface Effects {
  readonly transitions: readonly ChartTransition[];
  readonly entered: readonly ChartState[];
  readonly actions: readonly string[];
}

/** The states that a value names, parents first. */
export function statesAt(state: ChartState, value: StateValue | undefined): ChartState[] {
  const inner = typeof value === 'string' ? { [value]: {} } : (value ?? {});
  const active = state.children.filter(({ key }) => key in inner);
  return [state, ...active.flatMap((child) => statesAt(child, inner[child.key]))];
}

function initialStates(state: ChartState): ChartState[] {
  const starting = state.children.filter((child) =>
    state.kind === 'parallel' ? child.kind !== 'history' : child.isInitial,
  );
  return [state, ...starting.flatMap(initialStates)];
}

const isWithin = (chart: Chart, id: string, outer: string): boolean =>
  lineageOf(chart, id).some((state) => state.id === outer);

/** Whether a transition leaves a state that was active, or enters one that becomes so. */
function crosses(
  chart: Chart,
  { source, targets, reenters }: ChartTransition,
  id: string,
): boolean {
  if (targets.length === 0) {
    return false;
  }
  // A transition stays inside the innermost state that holds its targets and, unless it is one
  // that does not re-enter, properly holds its source.
  const holders = lineageOf(chart, source).filter((state, depth) =>
    targets.every((target) =>
      depth === 0
        ? !reenters && isWithin(chart, target, state.id)
        : target !== state.id && isWithin(chart, target, state.id),
    ),
  );
  const [domain] = holders;
  return domain === undefined || (id !== domain.id && isWithin(chart, id, domain.id));
}

/** Of a step that was seen from afar, only the states before and after are known. */
function effectsSeen(chart: Chart, before: StateValue, value: StateValue): Effects {
  const earlier = statesAt(chart.root, before);
  const entered = statesAt(chart.root, value).filter((state) => !earlier.includes(state));
  return { transitions: [], entered, actions: [] };
}

function effectsOfStep(chart: Chart, step: Step): Effects {
  if (step.transitions.length === 0 && step.before !== null) {
    return effectsSeen(chart, step.before, step.value);
  }
  const transitions = chart.transitions.filter(({ id }) => step.transitions.includes(id));
  const isCrossed = ({ id }: ChartState): boolean =>
    transitions.some((transition) => crosses(chart, transition, id));
  const first =
    transitions.length > 0 ? initialStates(chart.root) : statesAt(chart.root, step.value);
  const started = step.before === null ? first : [];
  const before = step.before === null ? started : statesAt(chart.root, step.before);
  const entered = statesAt(chart.root, step.value).filter(isCrossed);
  return {
    transitions,
    entered: [...started, ...entered],
    actions: [
      ...started.flatMap(({ entry }) => entry),
      ...before
        .filter(isCrossed)
        .toReversed()
        .flatMap(({ exit }) => exit),
      ...transitions.flatMap(({ actions }) => actions),
      ...entered.flatMap(({ entry }) => entry),
    ],
  };
}

/** Works from the chart, because XState's inspection reports no `assign` and no entered states. */
export function effectsOf(chart: Chart, { steps }: Pick<DeliveryOutline, 'steps'>): Effects {
  const each = steps.map((step) => effectsOfStep(chart, step));
  return {
    transitions: each.flatMap(({ transitions }) => transitions),
    entered: each.flatMap(({ entered }) => entered),
    actions: each.flatMap(({ actions }) => actions),
  };
}
