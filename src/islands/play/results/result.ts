import {
  AWARD_POINTS,
  bonusPoints,
  buildingPoints,
  byId,
  colourOf,
  robberStart,
} from '../../../../machines/islands';
import type { Colour, GameEvent, PlayView } from '../../../../machines/islands';
import { cardTallies } from './statistics';
import type { CardTally } from './statistics';

export const SOURCES = ['Buildings', 'Route', 'Army', 'Point cards', 'Bonus'] as const;
export type Source = (typeof SOURCES)[number];

export interface Standing {
  readonly name: string;
  readonly colour: Colour;
  readonly isWinner: boolean;
  readonly points: Record<Source, number>;
  /** What the scenario's own rules gave. */
  readonly bonuses: readonly { readonly label: string; readonly points: number }[];
  readonly total: number;
  readonly cards: CardTally;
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

export function resultOf({ seats, position, standings, log, turn, setup }: PlayView): Result {
  const tallies = cardTallies(log, seats.length, {
    ...position.board,
    robber: robberStart(setup, position.board.rules),
  });
  const bySeat = seats.map(({ name }, seat): Standing => {
    const { points, pointCards } = byId(standings, seat);
    const bonuses = bonusPoints(position.board, colourOf(seat)).filter((each) => each.points > 0);
    return {
      name,
      colour: colourOf(seat),
      isWinner: seat === turn,
      points: {
        Buildings: buildingPoints(position.board, colourOf(seat)),
        Route: position.routeHolder === seat ? AWARD_POINTS : 0,
        Army: position.armyHolder === seat ? AWARD_POINTS : 0,
        'Point cards': pointCards,
        Bonus: bonuses.reduce((sum, bonus) => sum + bonus.points, 0),
      },
      bonuses,
      total: points,
      cards: byId(tallies, seat),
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
