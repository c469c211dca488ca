import { changeBoard } from '../rules/board';
import { countCards, NO_CARDS } from '../rules/cards';
import { copyPlayer } from '../rules/copies';
import type { Deed } from '../rules/deeds';
import { moverOf } from '../rules/play';
import type { Offer, Play, Question } from '../rules/play';
import { publicPoints } from '../rules/points';
import { withChanges } from '../rules/position';
import type { Position } from '../rules/position';

/** What everyone at the table knows of a player, beside the pieces, the knights and the route. */
export interface PublicStanding {
  readonly points: number;
  readonly cards: number;
  readonly developments: number;
}

/** All that one seat can see, as JSON. Bots and screens get nothing else. */
export interface SeatView {
  /** Null for an onlooker. */
  readonly seat: number | null;
  /** With the secrets taken out: the other hands, the deck and the fog stacks are empty. */
  readonly position: Position;
  readonly standings: readonly PublicStanding[];
  readonly deckSize: number;
  readonly offer: Offer | null;
}

export interface BotView extends SeatView {
  readonly seat: number;
  readonly question: Question;
  /** The seats that people play. */
  readonly people: readonly number[];
  /** What has happened in the last three rounds, as this seat saw it. */
  readonly recent: readonly Deed[];
}

const ROUNDS_RECALLED = 3;

export function viewFor(
  { position, offer }: Pick<Play, 'position' | 'offer'>,
  seat: number | null,
): SeatView {
  const { board, players, deck } = position;
  return {
    seat,
    position: withChanges(position, {
      board: changeBoard(board, { fogTerrains: [], fogTokens: [] }),
      deck: [],
      players: players.map((player, other) =>
        other === seat
          ? player
          : Object.assign(copyPlayer(player), { hand: NO_CARDS, developments: [] }),
      ),
    }),
    standings: players.map(({ hand, developments }, other) => ({
      points: publicPoints(position, other),
      cards: countCards(hand),
      developments: developments.length,
    })),
    deckSize: deck.length,
    offer,
  };
}

export function deedFor(deed: Deed, seat: number | null): Deed {
  if (deed.type === 'bought' && deed.seat !== seat) {
    return { type: 'bought', seat: deed.seat };
  }
  if (deed.type === 'stole' && deed.seat !== seat && deed.from !== seat) {
    return { type: 'stole', seat: deed.seat, from: deed.from };
  }
  return deed;
}

export function storyFor({ story }: Pick<Play, 'story'>, seat: number | null): Deed[] {
  return story.map((deed) => deedFor(deed, seat));
}

/** The view of the seat that has to answer a question. */
export function botViewFor(
  play: Pick<Play, 'position' | 'offer' | 'seats' | 'story'>,
  question: Question,
): BotView {
  const { seats, story } = play;
  const seat = moverOf(play, question);
  const { position, standings, deckSize, offer } = viewFor(play, seat);
  let turnsLeft = ROUNDS_RECALLED * seats.length;
  const since = story.findLastIndex(({ type }) => type === 'turnBegan' && (turnsLeft -= 1) === 0);
  return {
    seat,
    question,
    position,
    standings,
    deckSize,
    offer,
    people: seats.map((_, each) => each).filter((each) => !seats[each]?.bot),
    recent: storyFor({ story: story.slice(Math.max(0, since)) }, seat),
  };
}
