import { labelOf, pathOf } from '../../chart';
import type { Chart } from '../../chart';
import type { Outcome } from './timeline';

export interface Breakpoint {
  readonly kind: 'state' | 'event' | 'transition';
  readonly chart: string;
  /** A state's id, an event's type, or a transition's id. */
  readonly name: string;
}

export function isSameBreakpoint(one: Breakpoint, other: Breakpoint): boolean {
  return one.kind === other.kind && one.chart === other.chart && one.name === other.name;
}

/** What a click on a state or an arrow sets. An `always` arrow has no event, so it stands for itself. */
export function breakpointOn(chart: Chart, id: string): Breakpoint {
  const transition = chart.transitions.find((each) => each.id === id);
  if (transition?.eventType) {
    return { kind: 'event', chart: chart.id, name: transition.eventType };
  }
  return { kind: transition ? 'transition' : 'state', chart: chart.id, name: id };
}

/** The ids of the states and arrows that carry these breakpoints. */
export function markedBy(chart: Chart, breakpoints: readonly Breakpoint[]): Set<string> {
  const ids = [...Object.keys(chart.states), ...chart.transitions.map(({ id }) => id)];
  return new Set(
    ids.filter((id) => breakpoints.some((each) => isSameBreakpoint(each, breakpointOn(chart, id)))),
  );
}

export function isHitBy({ kind, chart, name }: Breakpoint, outcome: Outcome): boolean {
  if (outcome.chart?.id !== chart || !outcome.effects) {
    return false;
  }
  const { entered, transitions } = outcome.effects;
  return kind === 'state'
    ? entered.some(({ id }) => id === name)
    : transitions.some(({ id, eventType }) => (kind === 'event' ? eventType : id) === name);
}

export function describeBreakpoint(chart: Chart, { kind, name }: Breakpoint): string {
  const transition = chart.transitions.find(
    ({ id, eventType }) => name === id || name === eventType,
  );
  if (kind === 'state' || !transition) {
    return `entering ${pathOf(chart, name)}`;
  }
  return transition.kind === 'event'
    ? `the event ${name}`
    : `${kind === 'event' ? transition.trigger : labelOf(transition)} in ${pathOf(chart, transition.source)}`;
}
