/*
 * Whether anybody can still reach the target. Each count is the most that a seat could get if
 * everything went its way. Some games can be won on paper and never are, so a long standstill ends one too.
 */
import { belongsTo, isFog, isLand } from './board/board';
import type { Board } from './board/board';
import { byId, geometryOf } from './board/geometry';
import { networkOf, piecesLeft } from './board/placement';
import { countCards, SUPPLY } from './cards';
import type { Development } from './cards';
import type { Play } from './play';
import { AWARD_POINTS, pointCards, SHORTEST_ROUTE, SMALLEST_ARMY, totalPoints } from './points';
import { colourOf, inTurnOrder, playerAt } from './position';
import type { Position } from './position';
import { turnsInRound } from './special/paired-turns';
import { mostRulePoints } from './special/special-rules';
import type { Colour } from './vocabulary';

/** Rounds without a change to anybody's points: when no new cards can come, and in any case. */
const STANDSTILL = { withoutCards: 20, longest: 100 };

/** The free edges and corners that a colour could still build on. */
interface Reach {
  readonly edges: number;
  readonly sites: number;
}

const countOf = (cards: readonly Development[], kind: Development): number =>
  cards.filter((card) => card === kind).length;

const undrawn = ({ deck, giftCards }: Position): Development[] => [...deck, ...giftCards];

const mayBeLand = (board: Board, hexes: readonly number[]): boolean =>
  hexes.some((hex) => isLand(board, hex) || isFog(board, hex));

function reachOf(board: Board, colour: Colour): Reach {
  const { corners, edges } = geometryOf(board.grid);
  // Ships move, so they can get anywhere in the end, and a rival's may sail out of the way.
  const steps = board.hasShips ? corners.length : piecesLeft(board, colour, 'road');
  const isFree = (edge: number): boolean =>
    board.hasShips
      ? board.links[edge]?.kind !== 'road'
      : !board.links[edge] && mayBeLand(board, byId(edges, edge).hexes);
  const isPassable = (corner: number): boolean =>
    !board.buildings[corner] || belongsTo(board.buildings[corner], colour);

  const reached = new Set(networkOf(board, colour));
  const taken = new Set<number>();
  for (let step = 0, before = -1; step < steps && taken.size > before; step += 1) {
    before = taken.size;
    for (const edge of [...reached]
      .filter(isPassable)
      .flatMap((corner) => byId(corners, corner).edges)) {
      if (isFree(edge)) {
        taken.add(edge);
        byId(edges, edge).corners.forEach((corner) => reached.add(corner));
      }
    }
  }
  const sites = [...reached].filter((corner) => {
    const { neighbours, hexes } = byId(corners, corner);
    return (
      [corner, ...neighbours].every((each) => !board.buildings[each]) && mayBeLand(board, hexes)
    );
  });
  return { edges: taken.size, sites: sites.length };
}

/** What so many buildings are worth, once as many as can be are cities. */
export function pointsForBuildings(count: number): number {
  const built = Math.min(count, SUPPLY.settlement + SUPPLY.city);
  return built + Math.min(built, SUPPLY.city);
}

const buildingCount = (board: Board, colour: Colour): number =>
  board.buildings.filter((building) => belongsTo(building, colour)).length;

function canHoldArmy(position: Position, seat: number): boolean {
  const { knights, developments } = playerAt(position, seat);
  const most = knights + countOf(developments, 'knight') + countOf(undrawn(position), 'knight');
  const holder = position.armyHolder;
  return (
    holder === seat ||
    most >= (holder === null ? SMALLEST_ARMY : playerAt(position, holder).knights + 1)
  );
}

function canHoldRoute(position: Position, seat: number, reaches: readonly Reach[]): boolean {
  const { board, routeHolder, players } = position;
  const colour = colourOf(seat);
  const laid = board.links.filter((link) => belongsTo(link, colour)).length;
  const left = SUPPLY.road + (board.hasShips ? SUPPLY.ship : 0) - laid;
  const more = Math.min(left, byId(reaches, seat).edges);
  const most = more > 0 || board.hasShips ? laid + more : playerAt(position, seat).route;
  // A new settlement can cut a route, and a ship can leave one.
  const canRoutesShrink =
    board.hasShips ||
    reaches.some(
      ({ sites }, other) =>
        sites > 0 && buildingCount(board, colourOf(other)) < SUPPLY.settlement + SUPPLY.city,
    );
  const toBeat = players.map(({ route }, other) => (other === seat || canRoutesShrink ? 0 : route));
  return routeHolder === seat || most > Math.max(SHORTEST_ROUTE - 1, ...toBeat);
}

const hasYield = (board: Board): boolean =>
  geometryOf(board.grid).hexes.some(
    ({ id, corners }) =>
      board.tiles[id]?.number && corners.some((corner) => board.buildings[corner]),
  );

/** No building stands by a number, the cards in hand will not buy a road, and no ship can explore. */
function isBarren({ board, players }: Position): boolean {
  const held = players.reduce(
    (sum, { hand, developments }) => sum + countCards(hand) + 2 * developments.length,
    0,
  );
  return !hasYield(board) && held < 2 && !board.links.some((link) => link?.kind === 'ship');
}

export function isStandstill({
  position,
  pointsByTurn,
}: Pick<Play, 'position' | 'pointsByTurn'>): boolean {
  const { deck, board } = position;
  const latest = pointsByTurn.at(-1)?.join();
  const lastChange = pointsByTurn.findLastIndex((points) => points.join() !== latest);
  const rounds = (pointsByTurn.length - 2 - lastChange) / turnsInRound(position);
  return (
    rounds >= (deck.length > 0 && hasYield(board) ? STANDSTILL.longest : STANDSTILL.withoutCards)
  );
}

export function isStalemate(position: Position): boolean {
  const { board, players, house } = position;
  const fallsShort = (pointsOf: (seat: number) => number): boolean =>
    players.every((_, seat) => pointsOf(seat) < house.targetScore);
  if (isBarren(position)) {
    return fallsShort((seat) => totalPoints(position, seat));
  }
  const pointsWith = (seat: number, sites: number, holdsRoute: boolean): number =>
    pointsForBuildings(buildingCount(board, colourOf(seat)) + sites) +
    pointCards(position, seat) +
    countOf(undrawn(position), 'point') +
    mostRulePoints(board) +
    AWARD_POINTS * (Number(canHoldArmy(position, seat)) + Number(holdsRoute));
  // Searching the board is slow, and in most positions somebody could win without building further.
  if (!fallsShort((seat) => pointsWith(seat, 0, false))) {
    return false;
  }
  const reaches = players.map((_, seat) => reachOf(board, colourOf(seat)));
  return fallsShort((seat) =>
    pointsWith(seat, byId(reaches, seat).sites, canHoldRoute(position, seat, reaches)),
  );
}

/** Whoever has the most points. Among equals, it is the one whose turn comes first. */
export function leaderOf(position: Position): number {
  return inTurnOrder(position).reduce((leader, seat) =>
    totalPoints(position, seat) > totalPoints(position, leader) ? seat : leader,
  );
}
