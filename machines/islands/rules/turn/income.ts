/* Cards that come from the bank, which may run short. */
import { cardsOf, countCards, countOf, minus } from '../cards';
import type { Cards } from '../cards';
import { reveal, rewardFor } from '../board/discovery';
import { byId } from '../board/geometry';
import {
  colourOf,
  playerAt,
  seatOf,
  takeFromBank,
  withChanges,
  withPlayer,
  withTurn,
} from '../position';
import type { Position } from '../position';
import { productionOf } from '../board/production';
import type { Claim } from '../board/production';
import { RESOURCES } from '../vocabulary';
import type { Resource } from '../vocabulary';

/** Picks that an empty bank cannot pay are skipped, and not kept for later. */
function dropUnpayablePicks(position: Position): Position {
  return countCards(position.bank) > 0
    ? position
    : position.players.reduce(
        (dropped, _, seat) => withPlayer(dropped, seat, { picks: 0 }),
        position,
      );
}

export function grantPicks(position: Position, seat: number, count: number): Position {
  return dropUnpayablePicks(
    withPlayer(position, seat, { picks: playerAt(position, seat).picks + count }),
  );
}

export function takePick(position: Position, seat: number, resource: Resource): Position {
  return grantPicks(takeFromBank(position, seat, cardsOf(resource)), seat, -1);
}

export function owesPicks({ players }: Position): boolean {
  return players.some(({ picks }) => picks > 0);
}

function isShort({ bank }: Position, claims: readonly Claim[], resource: Resource): boolean {
  return (
    claims.reduce((sum, { good, count }) => sum + (good === resource ? count : 0), 0) >
    countOf(bank, resource)
  );
}

/** The kinds that the bank cannot pay in full. */
export function shortagesOf(position: Position, claims: readonly Claim[]): Resource[] {
  return RESOURCES.filter((resource) => isShort(position, claims, resource));
}

/** Of a kind that is short, a sole claimant gets what is left, and several get nothing. Gold comes last. */
function payClaims(position: Position, claims: readonly Claim[]): Position {
  let paid = position;
  for (const { colour, good, count } of claims) {
    if (good === 'gold') {
      continue;
    }
    const isWithheld =
      isShort(position, claims, good) &&
      claims.some((other) => other.good === good && other.colour !== colour);
    if (!isWithheld) {
      paid = takeFromBank(
        paid,
        seatOf(colour),
        cardsOf(good, Math.min(count, countOf(paid.bank, good))),
      );
    }
  }
  for (const { colour, good, count } of claims) {
    paid = good === 'gold' ? grantPicks(paid, seatOf(colour), count) : paid;
  }
  return paid;
}

export function produce(position: Position, total: number): Position {
  return payClaims(position, productionOf(position.board, total).claims);
}

/** One card for each of these face-up hexes, to the player whose turn it is. */
export function payForHexes(
  position: Position,
  hexes: readonly number[],
  reward: Position['reward'],
): Position {
  const colour = colourOf(position.seat);
  const claims: Claim[] = [];
  for (const hex of hexes) {
    const tile = position.board.tiles[hex];
    const good = tile && rewardFor(tile, reward);
    if (good) {
      claims.push({ colour, good, count: 1 });
    }
  }
  return payClaims(position, claims);
}

/** Reveals the first of the fog hexes that were reached, and pays the finder. */
export function discover(position: Position): Position {
  const hex = byId(position.turn.fogReached, 0);
  const revealed = withTurn(withChanges(position, { board: reveal(position.board, hex) }), {
    fogReached: position.turn.fogReached.slice(1),
  });
  return payForHexes(revealed, [hex], position.reward);
}

/** What a seat's hand gained between two positions. */
export function gainOf(before: Position, after: Position, seat: number): Cards {
  return minus(playerAt(after, seat).hand, playerAt(before, seat).hand);
}
