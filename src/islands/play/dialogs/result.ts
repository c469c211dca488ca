import { AWARD_POINTS, buildingPoints, byId, colourOf } from '../../../../machines/islands';
import type { Colour, GameEvent, PlayView } from '../../../../machines/islands';

export const SOURCES = ['Buildings', 'Route', 'Army', 'Point cards'] as const;

export interface Standing {
  readonly name: string;
  readonly colour: Colour;
  readonly isWinner: boolean;
  readonly points: Record<(typeof SOURCES)[number], number>;
  readonly total: number;
}

export interface Result {
  readonly headline: string;
  /** Why the game ended, if nobody reached the target. */
  readonly note?: string;
  /** The winner first. */
  readonly standings: readonly Standing[];
  readonly rolls: readonly number[];
}

const EARLY_ENDS: Partial<Record<GameEvent['type'], string>> = {
  stalled: 'The game came to a standstill',
  endedEarly: 'The host ended the game',
};

export function resultOf({ seats, position, standings, log, turn }: PlayView): Result {
  const bySeat = seats.map(({ name }, seat): Standing => {
    const { points, pointCards } = byId(standings, seat);
    return {
      name,
      colour: colourOf(seat),
      isWinner: seat === turn,
      points: {
        Buildings: buildingPoints(position.board, colourOf(seat)),
        Route: position.routeHolder === seat ? AWARD_POINTS : 0,
        Army: position.armyHolder === seat ? AWARD_POINTS : 0,
        'Point cards': pointCards,
      },
      total: points,
    };
  });
  const cause = EARLY_ENDS[log.at(-2)?.type ?? 'won'];
  const winner = seats[turn]?.name;
  return {
    headline: winner === 'You' ? 'You win!' : `${winner} wins!`,
    note:
      cause &&
      `${cause} short of ${position.house.targetScore} points, so the leader wins. Among equals, that is whoever would play first.`,
    standings: bySeat.toSorted(
      (one, other) => Number(other.isWinner) - Number(one.isWinner) || other.total - one.total,
    ),
    rolls: log.flatMap((event) => (event.type === 'rolled' ? event.total : [])),
  };
}
