import { describeRefusal, islandsGame } from '../../../machines/islands';
import type { Development, PieceKind, PlayMove, PlayView } from '../../../machines/islands';

/** The cards of the Build panel. */
export type CostCard = PieceKind | 'development' | 'moveShip';

export const COST_CARDS_AT_SEA: readonly CostCard[] = [
  'road',
  'ship',
  'settlement',
  'city',
  'development',
  'moveShip',
];
export const COST_CARDS_ON_LAND = COST_CARDS_AT_SEA.filter(
  (card) => card !== 'ship' && card !== 'moveShip',
);

/** Monopoly's resource is only an example, with which to ask whether the card can be played. */
export const CARD_MOVES: Record<Exclude<Development, 'point'>, PlayMove> = {
  knight: { type: 'PLAY_KNIGHT' },
  roadBuilding: { type: 'PLAY_ROAD_BUILDING' },
  yearOfPlenty: { type: 'PLAY_YEAR_OF_PLENTY' },
  monopoly: { type: 'PLAY_MONOPOLY', resource: 'wood' },
};

export function hasPlace(kind: Exclude<CostCard, 'development'>, { moves }: PlayView): boolean {
  return moves.some((move) =>
    kind === 'moveShip' ? move.type === 'MOVE_SHIP' : move.type === 'BUILD' && move.kind === kind,
  );
}

/** Why no legal move uses a piece, in the part of a turn where building is allowed. */
export function whyNoPlace(kind: Exclude<CostCard, 'development'>, view: PlayView): string {
  if (kind === 'moveShip') {
    return 'No ship can move. Once a turn, an older one at the open end of a line may.';
  }
  // These two refusals are about the player, so any place will do for asking.
  const refusal = islandsGame.whyRefused(view, { type: 'BUILD', kind, at: 0 });
  return refusal?.code === 'noPieceLeft' || refusal?.code === 'cannotAfford'
    ? describeRefusal(refusal)
    : `You have no place for a ${kind}.`;
}
