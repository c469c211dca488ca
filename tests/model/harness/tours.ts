/* Picks, from all the generated paths, a few that between them show every state of a screen. */
import { actorsIn } from '../../../machines/kit';
import type { Snapshot } from '../../../machines/kit';
import { stateIds } from './coverage';
import type { Path } from './model';
import { begin, longestOf, playOutPath, searchPaths, take } from './paths';
import type { Screen } from './screen';

/** A path, and the states to check after each number of its steps. */
export interface Tour extends Path {
  readonly stops: ReadonlyMap<number, readonly string[]>;
}

export const statesIn = (snapshot: Snapshot) =>
  actorsIn(snapshot).flatMap(({ chart, value }) => (chart === null ? [] : stateIds(chart, value)));

/** How many steps into a path each state is first met. */
function firstStepsTo(screen: Screen, path: Path) {
  const match = begin(screen.game, path.start);
  const firstSteps = new Map<string, number>();
  for (let taken = 0; taken <= path.steps.length; taken += 1) {
    // The page deals a record with no move afresh, so the first move has to be in it.
    if (screen.open || match.snapshot().moveCount > 0) {
      statesIn(match.snapshot()).forEach((id) => firstSteps.set(id, firstSteps.get(id) ?? taken));
    }
    if (taken < path.steps.length) {
      take(match, path.steps[taken]);
    }
  }
  return firstSteps;
}

export function planTours(screen: Screen) {
  const { game, searches, playOuts = [] } = screen;
  const paths = [
    ...searches.flatMap((search) => longestOf(searchPaths(game, search))),
    ...playOuts.map((playOut) => playOutPath(game, playOut)),
  ].map((path) => ({ ...path, firstSteps: firstStepsTo(screen, path) }));
  const unreached = new Set(Object.keys(screen.states));
  const newIn = ({ firstSteps }) => [...firstSteps].filter(([id]) => unreached.has(id));
  const tours: Tour[] = [];

  while (paths.some((path) => newIn(path).length > 0)) {
    const best = paths.reduce((top, path) => (newIn(path).length > newIn(top).length ? path : top));
    const stops = new Map();
    for (const [id, taken] of newIn(best)) {
      stops.set(taken, [...(stops.get(taken) ?? []), id]);
      unreached.delete(id);
    }
    tours.push({ start: best.start, steps: best.steps.slice(0, Math.max(...stops.keys())), stops });
  }
  return { tours, unreached: [...unreached] };
}
