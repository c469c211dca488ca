/* Checks that a request's seats and cards add up. A bot deals the hidden cards from what is left over. */
import { byId } from '../rules/board/geometry';
import { canPay, countCards, DEVELOPMENTS, fullBank, fullDeck, plus } from '../rules/cards';
import { RESOURCES } from '../rules/vocabulary';
import { RequestError } from './request';
import type { Request } from './request';

const sumOf = (counts: readonly number[]): number => counts.reduce((sum, more) => sum + more, 0);

function checkSeats({ seat, turn, routeHolder, armyHolder, pieces, players }: Request): void {
  const named = [
    ...Object.entries({ seat, 'turn.seat': turn.seat, routeHolder, armyHolder }),
    ...pieces.map((piece, index) => [`pieces[${index}].seat`, piece.seat] as const),
  ];
  for (const [key, each] of named) {
    if (each !== null && each >= players.length) {
      throw new RequestError(key, `there is no seat ${each} among ${players.length} players`);
    }
  }
}

function checkResources({ seat, players, hand, bank }: Request): void {
  const own = byId(players, seat);
  if (own.cards !== countCards(hand)) {
    const cause = `it is ${own.cards}, and hand holds ${countCards(hand)}`;
    throw new RequestError(`players[${seat}].cards`, cause);
  }
  players.forEach(({ known, cards }, each) => {
    if (each === seat ? !canPay(hand, known) : countCards(known) > cards) {
      throw new RequestError(`players[${each}].known`, 'it has cards that the seat does not hold');
    }
  });
  const all = fullBank(players.length);
  const shown = players.reduce(
    (sum, { known }, each) => plus(sum, each === seat ? hand : known),
    bank,
  );
  for (const kind of RESOURCES) {
    if (shown[kind] > all[kind]) {
      const cause = `with hand and the known cards it makes ${shown[kind]}, and the game has ${all[kind]}`;
      throw new RequestError(`bank.${kind}`, cause);
    }
  }
  const total = countCards(bank) + sumOf(players.map(({ cards }) => cards));
  if (total !== countCards(all)) {
    const cause = `with the players' cards it makes ${total}, and the game has ${countCards(all)}`;
    throw new RequestError('bank', cause);
  }
}

/** How many development cards nobody has bought. */
export function deckSizeOf({ players }: Request): number {
  const bought = players.map(({ developments, played }) => developments + played.length);
  return sumOf(Object.values(fullDeck(players.length))) - sumOf(bought);
}

function checkDevelopments(request: Request): void {
  const { seat, players, developments, newDevelopments } = request;
  const held = [...developments, ...newDevelopments];
  const stated = byId(players, seat).developments;
  if (stated !== held.length) {
    const cause = `it is ${stated}, and developments and newDevelopments hold ${held.length}`;
    throw new RequestError(`players[${seat}].developments`, cause);
  }
  const showsPoint = players.findIndex(({ played }) => played.includes('point'));
  if (showsPoint !== -1) {
    throw new RequestError(
      `players[${showsPoint}].played`,
      'a point card is held, and never played',
    );
  }
  const shown = [...held, ...players.flatMap(({ played }) => played)];
  const deck = fullDeck(players.length);
  for (const card of DEVELOPMENTS) {
    const count = shown.filter((each) => each === card).length;
    if (count > deck[card]) {
      const cause = `${count} ${card} cards are held or played, and the game has ${deck[card]}`;
      throw new RequestError(held.includes(card) ? 'developments' : 'players', cause);
    }
  }
  if (deckSizeOf(request) < 0) {
    throw new RequestError('players', 'their developments and played cards outnumber the deck');
  }
}

export function checkCounts(request: Request): void {
  checkSeats(request);
  checkResources(request);
  checkDevelopments(request);
}
