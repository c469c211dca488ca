import {
  AWARD_POINTS,
  buildingPoints,
  colourOf,
  pointCards,
  totalPoints,
} from '../../../../machines/islands';
import type { Colour, Play } from '../../../../machines/islands';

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
  /** The winner first. */
  readonly standings: readonly Standing[];
  /** By turn, then by seat. Only the last turn counts the point cards. */
  readonly points: readonly (readonly number[])[];
  readonly rolls: readonly number[];
}

export function resultOf(play: Pick<Play, 'seats' | 'position' | 'log' | 'pointsByTurn'>): Result {
  const { seats, position, log, pointsByTurn } = play;
  const bySeat = seats.map(({ name }, seat): Standing => {
    const buildings = buildingPoints(position.board, colourOf(seat));
    return {
      name,
      colour: colourOf(seat),
      isWinner: seat === position.seat,
      points: {
        Buildings: buildings,
        Route: position.routeHolder === seat ? AWARD_POINTS : 0,
        Army: position.armyHolder === seat ? AWARD_POINTS : 0,
        'Point cards': pointCards(position, seat),
      },
      total: totalPoints(position, seat),
    };
  });
  const winner = seats[position.seat]?.name;
  return {
    headline: winner === 'You' ? 'You win!' : `${winner} wins!`,
    standings: bySeat.toSorted(
      (one, other) => Number(other.isWinner) - Number(one.isWinner) || other.total - one.total,
    ),
    points: [...pointsByTurn, bySeat.map(({ total }) => total)],
    rolls: log.flatMap((event) => (event.type === 'rolled' ? event.total : [])),
  };
}
