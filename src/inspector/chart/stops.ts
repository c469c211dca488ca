import { labelOf, lineageOf, pathOf } from '../../../machines/chart';
import type { Chart, ChartState, ChartTransition } from '../../../machines/chart';

/** A state or a transition that the keyboard's cursor can rest on. */
export interface Stop {
  readonly id: string;
  /** The state itself, or the one that the transition leaves. */
  readonly state: ChartState;
  readonly transition?: ChartTransition;
}

/** Each state that is drawn, followed by the drawn transitions that leave it. */
export function stopsOf(chart: Chart, drawn: ReadonlyMap<string, unknown>): Stop[] {
  return Object.values(chart.states)
    .flatMap((state) => [
      { id: state.id, state },
      ...chart.transitions
        .filter(({ source }) => source === state.id)
        .map((transition) => ({ id: transition.id, state, transition })),
    ])
    .filter(({ id }) => drawn.has(id));
}

/** The nearest wanted stop before or after one. Past either end, the cursor stays where it is. */
export function stopBeside(
  stops: readonly Stop[],
  from: Stop | undefined,
  way: 'before' | 'after',
  isWanted: (stop: Stop) => boolean = () => true,
): Stop | undefined {
  const place = stops.findIndex(({ id }) => id === from?.id);
  const candidates = way === 'after' ? stops.slice(place + 1) : stops.slice(0, place).reverse();
  return candidates.find(isWanted) ?? from;
}

/** The innermost active states, with those that the last event led to first. */
export function liveliestOf(
  chart: Chart,
  stops: readonly Stop[],
  { active, taken }: Record<'active' | 'taken', ReadonlySet<string>>,
): Stop[] {
  const targets = chart.transitions.flatMap((one) => (taken.has(one.id) ? one.targets : []));
  const newness = ({ id }: Stop): number =>
    Number(lineageOf(chart, id).some((state) => targets.includes(state.id)));
  return stops
    .filter(({ id, state }) => active.has(id) && !state.children.some((one) => active.has(one.id)))
    .sort((one, other) => newness(other) - newness(one));
}

export function titleOf(chart: Chart, { state, transition }: Stop): string {
  const path = pathOf(chart, state.id);
  if (!transition) {
    return path;
  }
  const targets = transition.targets.map((target) => pathOf(chart, target)).join(' and ');
  return `${labelOf(transition)}, ${targets ? `from ${path} to ${targets}` : `in ${path}`}`;
}

export function detailOf({ state, transition }: Stop): string {
  if (!transition) {
    return state.description;
  }
  return transition.actions.length > 0 ? `Runs ${transition.actions.join(', ')}.` : '';
}
