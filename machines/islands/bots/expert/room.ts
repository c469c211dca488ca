/* What the corners that each seat could still settle are worth, and who would get there first. */
import type { Board } from '../../rules/board/board';
import { byId } from '../../rules/board/geometry';
import type { LinkKind } from '../../rules/board/placement';
import { SUPPLY } from '../../rules/cards';
import { colourOf } from '../../rules/position';
import { worthOfCorner, worthOfPieces } from '../../rules/special/special-rules';
import { groundOf } from './ground';
import type { Plot } from './ground';
import { holdingsOf } from './holdings';
import type { Holding } from './holdings';
import { FURTHEST, reachOf } from './reach';
import type { Reach, Spot } from './reach';

export interface Room {
  /** How many roads or ships must come before another settlement, up to one more than is looked. */
  readonly piecesToSpot: number;
  /** The kind of piece that leads to the best corner. */
  readonly nextLink: LinkKind;
  readonly linksLaid: number;
  readonly linksLeft: number;
  readonly fogTouched: number;
  readonly features: readonly number[];
}

interface RatedSpot extends Spot {
  readonly worth: number;
}

/** The share of a corner's worth that counts, by the pieces that it takes to get there. */
const SHARES = [1, 0.55, 0.32, 0.15];
const CONTESTED_SHARE = 0.6;
const MOST_SPOTS_COUNTED = 4;
/** In pips. */
const WORTH = { spot: 4, fog: 3, harbour: 2.5, point: 16 };

/** In pips, with more for a kind that the seat lacks. */
function worthOfPlot({ yields, fogHexes, harbour }: Plot, { income, rates }: Holding): number {
  let worth = WORTH.spot + WORTH.fog * fogHexes.length;
  for (const { good, pips } of yields) {
    worth += pips * (good === 'gold' ? 2 : 1 + 2 / (2 + income[good]));
  }
  if (harbour === '3:1') {
    return worth + (Math.max(rates.wood, rates.ore, rates.sheep) > 3 ? WORTH.harbour : 0);
  }
  return harbour && rates[harbour] > 2 ? worth + (WORTH.harbour * income[harbour]) / 6 : worth;
}

/** Whether a settlement on one would bar the other. */
const clash = (one: Plot, other: Plot): boolean =>
  one === other || one.paths.some(({ to }) => to === other);

/** For each corner, a bit for each seat that could bar it with so many pieces: a byte for each count. */
function claimsOf(reaches: readonly Reach[], corners: number): number[] {
  const claims = Array<number>(corners).fill(0);
  reaches.forEach(({ spots }, seat) => {
    for (const { plot, pieces } of spots) {
      const bits = 0x01010101 << (8 * pieces + seat);
      claims[plot.id] = (claims[plot.id] ?? 0) | bits;
      for (const { to } of plot.paths) {
        claims[to.id] = (claims[to.id] ?? 0) | bits;
      }
    }
  });
  return claims;
}

function isContested(claims: readonly number[], { plot, pieces }: Spot, seat: number): boolean {
  const seats = ((claims[plot.id] ?? 0) >> (8 * pieces)) & 0xff;
  return (seats & ~(1 << seat)) !== 0;
}

/** The best corners that could all be settled, the best first. */
function bestApart(rated: readonly RatedSpot[]): RatedSpot[] {
  const chosen: RatedSpot[] = [];
  for (let left = rated; left.length > 0 && chosen.length < MOST_SPOTS_COUNTED;) {
    const best = left.reduce((top, spot) => (spot.worth > top.worth ? spot : top));
    chosen.push(best);
    left = left.filter(({ plot }) => !clash(plot, best.plot));
  }
  return chosen;
}

function roomFor(
  board: Board,
  seat: number,
  holding: Holding,
  reach: Reach,
  claims: readonly number[],
): Room {
  const colour = colourOf(seat);
  const bestWithin = [0, 0, 0, 0];
  const rated: RatedSpot[] = [];
  let [piecesToSpot, safest] = [FURTHEST + 1, 0];
  for (const spot of reach.spots) {
    const { plot, pieces, kind } = spot;
    const whole = worthOfPlot(plot, holding) + WORTH.point * worthOfCorner(board, colour, plot.id);
    const isSafe = !isContested(claims, spot, seat);
    const worth = whole * (SHARES[pieces] ?? 0) * (isSafe ? 1 : CONTESTED_SHARE);
    for (let within = pieces; within <= FURTHEST; within += 1) {
      bestWithin[within] = Math.max(bestWithin[within] ?? 0, whole / 20);
    }
    piecesToSpot = Math.min(piecesToSpot, pieces);
    safest = Math.max(safest, isSafe ? worth : 0);
    rated.push({ plot, pieces, kind, worth });
  }
  const chosen = bestApart(rated);
  const roadsLeft = SUPPLY.road - reach.roads;
  return {
    piecesToSpot,
    nextLink: chosen[0]?.kind ?? (reach.ships > 0 ? 'ship' : 'road'),
    linksLaid: reach.roads + reach.ships,
    linksLeft: roadsLeft + (board.hasShips ? SUPPLY.ship - reach.ships : 0),
    fogTouched: reach.fogTouched.length,
    features: [
      (chosen[0]?.worth ?? 0) / 12,
      (chosen[1]?.worth ?? 0) / 8,
      (chosen[2]?.worth ?? 0) / 5,
      safest / 12,
      bestWithin[0] ?? 0,
      bestWithin[1] ?? 0,
      bestWithin[2] ?? 0,
      bestWithin[3] ?? 0,
      Number(piecesToSpot === 0),
      Number(piecesToSpot <= 1),
      chosen.length / MOST_SPOTS_COUNTED,
      chosen.filter(({ pieces }) => pieces === 0).length / 2,
      1 / reach.piecesToFog,
      Math.min(8, reach.freeEdges) / 8,
      Math.max(0, 5 - roadsLeft) / 4,
      reach.ships / 8,
      worthOfPieces(board, colour),
    ],
  };
}

interface Survey {
  readonly holdings: readonly Holding[];
  readonly rules: Board['rules'];
  readonly rooms: readonly Room[];
}

/** A plan tries many settlements and cities on one set of links, and the robber changes neither. */
const known = new WeakMap<Board['links'], Survey[]>();
const MOST_SURVEYS_KEPT = 16;

/** By seat. */
export function roomsOf(board: Board, seats: number): readonly Room[] {
  const holdings = holdingsOf(board, seats);
  const surveys = known.get(board.links) ?? [];
  const kept = surveys.find((each) => each.holdings === holdings && each.rules === board.rules);
  if (kept) {
    return kept.rooms;
  }
  const ground = groundOf(board);
  const reaches = holdings.map(({ homes }, seat) => reachOf(board, ground, seat, homes));
  const claims = claimsOf(reaches, ground.plots.length);
  const rooms = holdings.map((holding, seat) =>
    roomFor(board, seat, holding, byId(reaches, seat), claims),
  );
  known.set(board.links, [
    { holdings, rules: board.rules, rooms },
    ...surveys.slice(0, MOST_SURVEYS_KEPT),
  ]);
  return rooms;
}
