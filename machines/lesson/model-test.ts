/*
 * A model-based test of the witch's chart, small enough to read and to run in the page. The project's
 * own, in `tests/model/`, work the same way with fuller models.
 */
import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { readChart } from '../chart';
import { statePaths } from '../kit';
import { isPicture, sampleSetup, witch } from '../witch';

/** Mistakes that a programmer might make, each in one guard. */
export const BROKEN_GUARDS = {
  areTwins: () => false,
  isRightName: () => true,
  hasPairsLeft: () => true,
};
export type BrokenGuard = keyof typeof BROKEN_GUARDS;

export interface TestResult {
  readonly pathCount: number;
  /** The shortest path on which the chart and the model disagree. */
  readonly failure: {
    readonly steps: readonly string[];
    readonly expected: string;
    readonly got: string;
  } | null;
}

/** The rules as a player would put them, with nothing of the chart's. */
interface Model {
  readonly state: string;
  /** The pair on the tile that was turned last. */
  readonly showing?: unknown;
  readonly pairsNamed: number;
}

const setup = { ...sampleSetup, players: 1 };

function modelAfter(model: Model, event: AnyEventObject): Model {
  if (event.type === 'FLIP') {
    const showing = setup.tiles[event.square];
    const second = showing === model.showing ? 'identify.asking' : 'match.unlike';
    return { ...model, showing, state: model.state === 'flip.second' ? second : 'flip.second' };
  }
  if (event.type === 'NAME') {
    return event.name === setup.pairs[Number(model.showing)]?.name
      ? { state: 'identify.right', pairsNamed: model.pairsNamed + 1 }
      : { ...model, state: 'identify.wrong' };
  }
  return { ...model, state: model.pairsNamed === setup.pairs.length ? 'won' : 'flip.first' };
}

const DELAYS = readChart(witch.machine).transitions.filter(({ kind }) => kind === 'after');

/** What can happen next: a covered picture is turned, a name is given, or a delay ends. */
function eventsAfter(snapshot: AnyMachineSnapshot): AnyEventObject[] {
  const { turned, finished } = snapshot.context;
  const flips = setup.tiles.flatMap((tile, square) =>
    isPicture(tile) && !turned.includes(square) && !finished.includes(tile)
      ? { type: 'FLIP', square }
      : [],
  );
  const names = setup.names.map((_, name) => ({ type: 'NAME', name }));
  const delays = DELAYS.map(({ eventType }) => ({ type: eventType }));
  return [...flips, ...names, ...delays].filter((event) => snapshot.can(event));
}

function describe(event: AnyEventObject): string {
  const delay = DELAYS.find(({ eventType }) => eventType === event.type);
  return delay?.trigger ?? `${event.type} ${event.square ?? setup.names[event.name]?.name}`;
}

/** Finds a path to every situation that the chart can get into, and checks where each ends. */
export function runModelTest(broken: BrokenGuard | null): TestResult {
  const machine = witch.machine.provide({
    guards: broken ? { [broken]: BROKEN_GUARDS[broken] } : {},
  });
  const paths = getShortestPaths(machine, {
    input: { seed: 1, setup },
    events: eventsAfter,
    serializeState: ({ value, context: { turned, finished, guess } }) =>
      JSON.stringify([value, turned, finished.toSorted(), value.identify && guess]),
  });
  const failures = paths.flatMap(({ state, steps }) => {
    const events = steps.slice(1).map(({ event }) => event);
    const expected = events.reduce(modelAfter, { state: 'flip.first', pairsNamed: 0 }).state;
    const got = statePaths(state.value).join();
    return got === expected ? [] : { steps: events.map(describe), expected, got };
  });
  const [failure = null] = failures.sort((one, other) => one.steps.length - other.steps.length);
  return { pathCount: paths.length, failure };
}
