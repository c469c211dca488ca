import { labelOf, pathOf } from '../../chart';
import type { Chart } from '../../chart';
import { describeCondition, holds } from './conditions';
import type { Condition, EventInContext } from './conditions';
import type { Outcome } from './timeline';

export interface Breakpoint {
  readonly kind: 'state' | 'event' | 'transition' | 'any';
  readonly chart: string;
  /** A state's id, an event's type, or a transition's id. */
  readonly name: string;
  readonly condition?: Condition;
}

export function isAtSamePlace(one: Breakpoint, other: Breakpoint): boolean {
  return one.kind === other.kind && one.chart === other.chart && one.name === other.name;
}

export function isSameBreakpoint(one: Breakpoint, other: Breakpoint): boolean {
  const [first, second] = [one, other].map(
    ({ condition }) => condition && describeCondition(condition),
  );
  return isAtSamePlace(one, other) && first === second;
}

/** An `always` arrow has no event, so it stands for itself. The root stands for any event. */
export function breakpointOn(chart: Chart, id: string): Breakpoint {
  const transition = chart.transitions.find((each) => each.id === id);
  if (transition?.eventType) {
    return { kind: 'event', chart: chart.id, name: transition.eventType };
  }
  const kind = transition ? 'transition' : id === chart.root.id ? 'any' : 'state';
  return { kind, chart: chart.id, name: id };
}

/** The ids of the states and arrows that carry these breakpoints. */
export function markedBy(chart: Chart, breakpoints: readonly Breakpoint[]): Set<string> {
  const ids = [...Object.keys(chart.states), ...chart.transitions.map(({ id }) => id)];
  return new Set(
    ids.filter((id) => breakpoints.some((each) => isAtSamePlace(each, breakpointOn(chart, id)))),
  );
}

export function isHitBy(breakpoint: Breakpoint, outcome: Outcome & EventInContext): boolean {
  const { kind, chart, name, condition } = breakpoint;
  if (outcome.chart?.id !== chart || !outcome.effects) {
    return false;
  }
  const { entered, transitions } = outcome.effects;
  const isReached =
    kind === 'any' ||
    (kind === 'state'
      ? entered.some(({ id }) => id === name)
      : transitions.some(({ id, eventType }) => (kind === 'event' ? eventType : id) === name));
  return isReached && (!condition || holds(condition, outcome));
}

function describePlace(chart: Chart, { kind, name }: Breakpoint): string {
  const transition = chart.transitions.find(
    ({ id, eventType }) => name === id || name === eventType,
  );
  if (kind === 'any') {
    return 'any event';
  }
  if (kind === 'state') {
    return `entering ${name in chart.states ? pathOf(chart, name) : name}`;
  }
  return !transition || transition.kind === 'event'
    ? `the event ${name}`
    : `${kind === 'event' ? transition.trigger : labelOf(transition)} in ${pathOf(chart, transition.source)}`;
}

export function describeBreakpoint(chart: Chart, breakpoint: Breakpoint): string {
  const { condition } = breakpoint;
  return (
    describePlace(chart, breakpoint) + (condition ? ` if ${describeCondition(condition)}` : '')
  );
}
