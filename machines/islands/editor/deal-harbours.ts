import type { Random } from '../../kit';
import { byId, cellBeside, geometryOf } from '../rules/board/geometry';
import type { Edge } from '../rules/board/geometry';
import { hexesIn } from './areas';
import { changed, isAmong, landAt } from './drawing';
import type { Drawing } from './drawing';
import { fitted, HARBOUR_MIX, leastBy } from './mixes';
import { coastOf } from './sides';
import type { Side } from './sides';

const LAND_HEXES_A_HARBOUR = 2.2;
const MOST_HARBOURS = 11;
/** In hex radii. Any nearer, and two harbours could share a corner or crowd one bay. */
const LEAST_GAP = 1.7;

/** Replaces the harbours with the usual mix, each as far from the others as the coast allows. */
export function dealHarbours(drawing: Drawing, random: Random): Drawing {
  const { scenario } = drawing;
  const closed = hexesIn(drawing, 'closedLand');
  const isUsable = ({ hex, edge }: Side): boolean =>
    landAt(drawing, hex) !== undefined &&
    !isAmong(closed, hex) &&
    !isAmong(scenario.fog, cellBeside(hex, edge));
  const free = random
    .shuffle([...coastOf(scenario)].filter(([, side]) => isUsable(side)))
    .map(([id, side]) => ({ at: byId(geometryOf(scenario.grid).edges, id), side }));
  const wanted = Math.min(
    MOST_HARBOURS,
    Math.ceil((scenario.land.length - closed.length) / LAND_HEXES_A_HARBOUR),
  );

  const chosen: typeof free = [];
  const gapAt = ({ x, y }: Edge): number =>
    Math.min(...chosen.map(({ at }) => Math.hypot(at.x - x, at.y - y)));
  while (chosen.length < wanted && free.some(({ at }) => gapAt(at) >= LEAST_GAP)) {
    chosen.push(leastBy(free, ({ at }) => -gapAt(at)));
  }
  const types = random.shuffle(fitted([], chosen.length, HARBOUR_MIX));
  return changed(drawing, {
    harbours: chosen.map(({ side }, index) => ({ ...side, type: byId(types, index) })),
  });
}
