import { geometryOf, siteOf } from '../../../machines/islands';
import type { Development, IslandsTypes, PieceKind, PlayMove } from '../../../machines/islands';

/** What the cost cards offer. */
export type Ware = PieceKind | 'development' | 'moveShip';

export const WARES_AT_SEA: readonly Ware[] = [
  'road',
  'ship',
  'settlement',
  'city',
  'development',
  'moveShip',
];
export const WARES_ON_LAND = WARES_AT_SEA.filter((ware) => ware !== 'ship' && ware !== 'moveShip');

/** Monopoly's resource is only an example, with which to ask whether the card can be played. */
export const CARD_MOVES: Record<Exclude<Development, 'point'>, PlayMove> = {
  knight: { type: 'PLAY_KNIGHT' },
  roadBuilding: { type: 'PLAY_ROAD_BUILDING' },
  yearOfPlenty: { type: 'PLAY_YEAR_OF_PLENTY' },
  monopoly: { type: 'PLAY_MONOPOLY', resource: 'wood' },
};

export function isOnOffer(
  kind: Exclude<Ware, 'development'>,
  moves: readonly IslandsTypes['move'][],
): boolean {
  return moves.some((move) =>
    kind === 'moveShip' ? move.type === 'MOVE_SHIP' : move.type === 'BUILD' && move.kind === kind,
  );
}

/** Why no legal move uses a piece, in the part of a turn where building is allowed. */
export function whyNone(
  kind: Exclude<Ware, 'development'>,
  grid: string,
  whyNot: (move: PlayMove) => string | undefined,
): string {
  if (kind === 'moveShip') {
    return 'No ship can move. Once a turn, an older one at the open end of a line may.';
  }
  const { corners, edges } = geometryOf(grid);
  const places = siteOf(kind) === 'corner' ? corners : edges;
  // A refusal that is the same everywhere is about the player, and not about a place.
  const reason = whyNot({ type: 'BUILD', kind, at: 0 });
  return reason && places.every(({ id }) => whyNot({ type: 'BUILD', kind, at: id }) === reason)
    ? reason
    : `You have no place for a ${kind}.`;
}
