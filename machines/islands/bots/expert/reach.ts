/* The open corners and the fog that a seat's roads and ships could get to. */
import type { Board } from '../../rules/board/board';
import type { LinkKind } from '../../rules/board/placement';
import { SUPPLY } from '../../rules/cards';
import { colourOf } from '../../rules/position';
import type { Ground, Plot } from './ground';

export interface Spot {
  readonly plot: Plot;
  /** How many more roads or ships it takes. */
  readonly pieces: number;
  readonly kind: LinkKind;
}

export interface Reach {
  roads: number;
  ships: number;
  readonly spots: Spot[];
  /** The fog hexes that its pieces touch. Only a plan leaves any. */
  readonly fogTouched: number[];
  piecesToFog: number;
  /** Where it could build a road or a ship now. */
  freeEdges: number;
}

export const FURTHEST = 3;

function isOpen({ buildings }: Board, { id, canBeSettled, paths }: Plot): boolean {
  return canBeSettled && !buildings[id] && paths.every(({ to }) => !buildings[to.id]);
}

/** Looks outward along one kind of link, from the plots in `reached`, to which it adds. */
function explore(board: Board, reached: Plot[], kind: LinkKind, reach: Reach): void {
  const { buildings, links } = board;
  const isRoad = kind === 'road';
  const furthest = Math.min(FURTHEST, SUPPLY[kind] - (isRoad ? reach.roads : reach.ships));
  let [pieces, passed, nextRing] = [0, 0, reached.length];
  for (const plot of reached) {
    if (passed === nextRing) {
      pieces += 1;
      nextRing = reached.length;
    }
    passed += 1;
    if (isOpen(board, plot)) {
      reach.spots.push({ plot, pieces, kind });
    }
    for (const hex of plot.fogHexes) {
      if (pieces === 0 && !buildings[plot.id] && !reach.fogTouched.includes(hex)) {
        reach.fogTouched.push(hex);
      } else if (!reach.fogTouched.includes(hex)) {
        reach.piecesToFog = Math.min(reach.piecesToFog, Math.max(1, pieces));
      }
    }
    if (pieces < furthest) {
      for (const path of plot.paths) {
        if ((isRoad ? path.road : path.ship) && !links[path.edge]) {
          reach.freeEdges += Number(pieces === 0);
          if (!buildings[path.to.id] && !reached.includes(path.to)) {
            reached.push(path.to);
          }
        }
      }
    }
  }
}

/** `homes` are the plots of the seat's buildings. */
export function reachOf(
  board: Board,
  { ends }: Ground,
  seat: number,
  homes: readonly Plot[],
): Reach {
  const { buildings, links } = board;
  const colour = colourOf(seat);
  const reach: Reach = {
    roads: 0,
    ships: 0,
    spots: [],
    fogTouched: [],
    piecesToFog: Infinity,
    freeEdges: 0,
  };
  const [byRoad, byShip] = [homes.slice(), homes.slice()];
  for (let edge = 0; edge < links.length; edge += 1) {
    const link = links[edge];
    if (link && link.colour === colour) {
      const reached = link.kind === 'road' ? byRoad : byShip;
      reach.roads += Number(reached === byRoad);
      reach.ships += Number(reached === byShip);
      for (const plot of ends[edge] ?? []) {
        if (!buildings[plot.id] && !reached.includes(plot)) {
          reached.push(plot);
        }
      }
    }
  }
  explore(board, byRoad, 'road', reach);
  if (board.hasShips) {
    explore(board, byShip, 'ship', reach);
  }
  return reach;
}
