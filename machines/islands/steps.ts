/* What each action of the charts does to a game: it applies a rule, draws any chance, and tells the story. */
import { draw } from '../kit';
import * as building from './rules/building';
import { countCards } from './rules/cards';
import type { Development } from './rules/cards';
import type { GameEvent, Terms } from './rules/events';
import * as developments from './rules/developments';
import { rollDice } from './rules/dice';
import { byId } from './rules/geometry';
import * as income from './rules/income';
import * as opening from './rules/opening';
import { moverOf } from './rules/play';
import type { Play } from './rules/play';
import type { MoveOf } from './rules/play-moves';
import { hasWon, publicPoints, totalPoints } from './rules/points';
import { inTurnOrder, passTurnTo, withTurn } from './rules/position';
import type { Position } from './rules/position';
import { productionOf } from './rules/production';
import * as robbery from './rules/robbery';
import * as trade from './rules/trade';

function awardsBetween(before: Position, after: Position): GameEvent[] {
  return (['route', 'army'] as const).flatMap((award): GameEvent[] => {
    const [was, is] = [before[`${award}Holder`], after[`${award}Holder`]];
    if (is !== null) {
      return is === was ? [] : [{ type: 'awarded', award, seat: is }];
    }
    return was === null ? [] : [{ type: 'lostAward', award, seat: was }];
  });
}

function tell(play: Play, position: Position, ...events: GameEvent[]): Play {
  return {
    ...play,
    position,
    log: [...play.log, ...events, ...awardsBetween(play.position, position)],
  };
}

function receipts(
  before: Position,
  after: Position,
  why: Extract<GameEvent, { type: 'received' }>['why'],
): GameEvent[] {
  return inTurnOrder(after).flatMap((seat): GameEvent[] => {
    const cards = income.gainOf(before, after, seat);
    return countCards(cards) > 0 ? [{ type: 'received', seat, cards, why }] : [];
  });
}

const built = ({ position }: Play, { kind, at }: MoveOf<'BUILD'>): GameEvent => ({
  type: 'built',
  seat: position.seat,
  kind,
  at,
});
const played = ({ position }: Play, card: Development): GameEvent => ({
  type: 'played',
  seat: position.seat,
  card,
});

export const totalOf = ({ dice }: Play): number => (dice ? dice[0] + dice[1] : 0);

export function placeOpeningSettlement(play: Play, move: MoveOf<'BUILD'>): Play {
  const paid = opening.placeOpeningSettlement(play.position, move.at);
  return tell(play, paid, built(play, move), ...receipts(play.position, paid, 'opening'));
}

export function placeOpeningLink(play: Play, move: MoveOf<'BUILD'>): Play {
  return tell(play, building.placePiece(play.position, move.kind, move.at), built(play, move));
}

export const passInSnakeOrder = (play: Play): Play =>
  tell(play, passTurnTo(play.position, opening.nextToOpen(play.position)));

export function notePoints(play: Play): Play {
  const pointsOf = hasWon(play.position) ? totalPoints : publicPoints;
  return {
    ...play,
    pointsByTurn: [
      ...play.pointsByTurn,
      play.seats.map((_, seat) => pointsOf(play.position, seat)),
    ],
  };
}

export function beginTurn(play: Play): Play {
  const seat = (play.pointsByTurn.length - 1) % play.seats.length;
  return tell(play, passTurnTo(play.position, seat), { type: 'turnBegan', seat });
}

export const declareWinner = (play: Play): Play =>
  tell(play, play.position, { type: 'won', seat: play.position.seat });

export function throwDice(play: Play): Play {
  const [dice, random] = draw(play.random, rollDice);
  return { ...play, dice, random, position: withTurn(play.position, { hasRolled: true }) };
}

export function readDice(play: Play): Play {
  const { position, dice } = play;
  return dice
    ? tell(play, position, { type: 'rolled', seat: position.seat, dice, total: totalOf(play) })
    : play;
}

export function produce(play: Play): Play {
  const { position } = play;
  const paid = income.produce(position, totalOf(play));
  const short = income.shortagesOf(position, productionOf(position.board, totalOf(play)).claims);
  const shortages = short.map((resource): GameEvent => ({
    type: 'bankShort',
    seat: position.seat,
    resource,
  }));
  return tell(play, paid, ...receipts(position, paid, 'roll'), ...shortages);
}

export function takePick(play: Play, { resource }: MoveOf<'TAKE'>): Play {
  const paid = income.takePick(play.position, moverOf(play, 'pick'), resource);
  return tell(play, paid, ...receipts(play.position, paid, 'pick'));
}

export function discover(play: Play): Play {
  const { seat, turn } = play.position;
  const hex = byId(turn.fogReached, 0);
  const found = income.discover(play.position);
  const tile = found.board.tiles[hex];
  return tell(
    play,
    found,
    ...(tile ? [{ type: 'discovered', seat, hex, tile } as const] : []),
    ...receipts(play.position, found, 'discovery'),
  );
}

export function buyPiece(play: Play, move: MoveOf<'BUILD'>): Play {
  return tell(play, building.buyPiece(play.position, move.kind, move.at), built(play, move));
}

export function placeFreeLink(play: Play, move: MoveOf<'BUILD'>): Play {
  return tell(play, building.placeFreeLink(play.position, move.kind, move.at), built(play, move));
}

export const dropFreeLinks = (play: Play): Play =>
  tell(play, building.dropFreeLinks(play.position));

export function moveShip(play: Play, { from, to }: MoveOf<'MOVE_SHIP'>): Play {
  return tell(play, building.moveShip(play.position, from, to), {
    type: 'shipMoved',
    seat: play.position.seat,
    from,
    to,
  });
}

export function buyDevelopment(play: Play): Play {
  const { seat, deck } = play.position;
  return tell(play, developments.buyDevelopment(play.position), {
    type: 'bought',
    seat,
    secret: byId(deck, 0),
  });
}

export const playKnight = (play: Play): Play =>
  tell(play, developments.playKnight(play.position), played(play, 'knight'));
export const playRoadBuilding = (play: Play): Play =>
  tell(play, developments.playRoadBuilding(play.position), played(play, 'roadBuilding'));
export const playYearOfPlenty = (play: Play): Play =>
  tell(play, developments.playYearOfPlenty(play.position), played(play, 'yearOfPlenty'));

export function playMonopoly(play: Play, { resource }: MoveOf<'PLAY_MONOPOLY'>): Play {
  const { seat, players } = play.position;
  const taken = players.map(({ hand }, other) => (other === seat ? 0 : hand[resource]));
  return tell(play, developments.playMonopoly(play.position, resource), played(play, 'monopoly'), {
    type: 'monopolised',
    seat,
    resource,
    taken,
  });
}

export const demandDiscards = (play: Play): Play =>
  tell(play, robbery.demandDiscards(play.position));

export function discard(play: Play, { resource }: MoveOf<'DISCARD'>): Play {
  const seat = moverOf(play, 'discard');
  return tell(play, robbery.discard(play.position, seat, resource), {
    type: 'discarded',
    seat,
    resource,
  });
}

export function moveVillain(play: Play, villain: robbery.Villain, hex: number): Play {
  return tell(play, robbery.moveVillain(play.position, villain, hex), {
    type: `${villain}Moved`,
    seat: play.position.seat,
    hex,
  });
}

export function steal(play: Play, from: number): Play {
  const { position } = play;
  const [secret, random] = draw(play.random, (chance) =>
    chance.pick(robbery.lootOf(position, from)),
  );
  return tell({ ...play, random }, robbery.steal(position, from, secret), {
    type: 'stole',
    seat: position.seat,
    from,
    secret,
  });
}

export function tradeWithBank(play: Play, { give, take }: MoveOf<'TRADE_BANK'>): Play {
  const { position } = play;
  const terms = trade.bankTerms(position, give, take);
  return tell(play, trade.tradeWithBank(position, terms), {
    type: 'tradedWithBank',
    seat: position.seat,
    ...terms,
  });
}

export function makeOffer(play: Play, { give, take }: Terms): Play {
  const { position } = play;
  const offer = trade.openOffer(position, { give, take });
  return tell({ ...play, offer }, trade.countOffer(position), {
    type: 'offered',
    seat: position.seat,
    give,
    take,
  });
}

export function counterOffer(play: Play, { give, take }: Terms): Play {
  const offer = play.offer && trade.countered(play.offer, { give, take });
  return tell({ ...play, offer }, play.position, {
    type: 'countered',
    seat: moverOf(play, 'reply'),
    give,
    take,
  });
}

export function decline(play: Play): Play {
  const seat = moverOf(play, play.offer?.counter ? 'counterReply' : 'reply');
  const offer = play.offer && trade.passedOn(play.offer);
  return tell({ ...play, offer }, play.position, { type: 'declined', seat });
}

export function accept(play: Play): Play {
  const { position, offer } = play;
  if (!offer) {
    return play;
  }
  return tell(play, trade.closeDeal(position, offer), {
    type: 'traded',
    seat: position.seat,
    partner: moverOf(play, 'reply'),
    ...trade.termsOf(offer),
  });
}

export const closeOffer = (play: Play): Play => ({ ...play, offer: null });
