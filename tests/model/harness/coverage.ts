import { labelOf, pathOf } from '../../../machines/chart';
import { statePaths } from '../../../machines/kit';
import type { Chart } from '../../../machines/chart';
import type { LogEntry } from '../../../machines/kit';

/** The ids of a machine's active states, outer ones included. */
export function stateIds(chartId: string, value) {
  const paths = statePaths(value).map((path) => path.split('.'));
  return [
    ...new Set(
      paths.flatMap((keys) =>
        keys.map((_, depth) => [chartId, ...keys.slice(0, depth + 1)].join('.')),
      ),
    ),
  ];
}

/** What the walks have passed through. It counts microsteps, so states that `always` leaves at once are in it. */
export function createCoverage(charts: readonly Chart[]) {
  const taken = new Set<string>();

  function note({ outline }: LogEntry) {
    for (const { chart, steps } of outline) {
      for (const { transitions, value } of steps) {
        // A state may have an id of its own, so states are matched by their path.
        [...transitions, ...stateIds(chart, value)].forEach((id) => taken.add(id));
      }
    }
  }

  function rowOf(chart: Chart) {
    const nameOf = (id: string) => `${chart.id}.${pathOf(chart, id)}`;
    const takenTransitions = chart.transitions.filter(({ id }) => taken.has(id));
    const targets = new Set(takenTransitions.flatMap((transition) => transition.targets));
    const sources = new Set(takenTransitions.map(({ source }) => source));
    const states = Object.values(chart.states).filter(({ parent }) => parent !== null);
    // A history state is only ever aimed at, and a first state that `always` leaves is only ever left.
    const isVisited = ({ id, kind }) =>
      kind === 'history' ? targets.has(id) : taken.has(nameOf(id)) || sources.has(id);
    return {
      machine: chart.id,
      states: `${states.filter(isVisited).length}/${states.length}`,
      transitions: `${takenTransitions.length}/${chart.transitions.length}`,
      missed: [
        ...states.filter((state) => !isVisited(state)).map(({ id }) => `state ${nameOf(id)}`),
        ...chart.transitions
          .filter(({ id }) => !taken.has(id))
          .map((one) => `${one.source}: ${labelOf(one)}`),
      ],
    };
  }

  function table() {
    const heading = {
      machine: 'Machine',
      states: 'States',
      transitions: 'Transitions',
      missed: [],
    };
    return [heading, ...charts.map(rowOf)]
      .map(
        ({ machine, states, transitions, missed }) =>
          `${machine.padEnd(20)}${states.padStart(8)}${transitions.padStart(13)}${missed.length > 0 ? '  below 100%' : ''}`,
      )
      .join('\n');
  }

  return { note, table, missed: () => charts.flatMap((chart) => rowOf(chart).missed) };
}
