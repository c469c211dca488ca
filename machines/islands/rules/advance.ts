/*
 * A game on the rules alone, for bots to search on: no actor, pause or story. It applies the same
 * rules as the charts, and a test holds the two to the same position and question after every move.
 */
import * as building from './building';
import * as developments from './developments';
import { byId } from './geometry';
import * as income from './income';
import type { Asked } from './legality';
import { isOpeningOver, nextToOpen, owesOpeningLink, placeOpeningSettlement } from './opening';
import { moverOf } from './play';
import type { Offer, Question } from './play';
import type { MoveOf, PlayMove } from './play-moves';
import { hasWon } from './points';
import { passTurnTo, withTurn } from './position';
import type { Position } from './position';
import * as robbery from './robbery';
import * as trade from './trade';

/** A position, and what it waits for. There is no question once the player to move has won. */
export interface Situation extends Asked {
  readonly question: Question | undefined;
}

/** Where dice and stolen cards come from. The kit's `Random` is one. */
export interface Chance {
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

function ask(
  position: Position,
  question: Question | undefined,
  offer: Offer | null = null,
): Situation {
  return { position, question, offer };
}

export const opening = (position: Position): Situation => ask(position, 'openingSettlement');

function goOnOpening(position: Position): Situation {
  if (owesOpeningLink(position)) {
    return ask(position, 'openingLink');
  }
  return isOpeningOver(position)
    ? goOn(passTurnTo(position, 0))
    : opening(passTurnTo(position, nextToOpen(position)));
}

/** Settles what the last move set off, up to the next question. */
function goOn(position: Position): Situation {
  const { fogReached, anchor, freeLinks, hasRolled } = position.turn;
  if (income.owesPicks(position)) {
    return ask(position, 'pick');
  }
  if (fogReached.length > 0) {
    return goOn(income.discover(position));
  }
  if (anchor !== null) {
    return goOnOpening(position);
  }
  if (hasWon(position)) {
    return ask(position, undefined);
  }
  if (freeLinks === 0) {
    return ask(position, hasRolled ? 'action' : 'roll');
  }
  return building.hasPlaceForLink(position)
    ? ask(position, 'freeLink')
    : goOn(building.dropFreeLinks(position));
}

function goOnRobbing(position: Position): Situation {
  return ask(position, robbery.owesDiscards(position) ? 'discard' : 'villain');
}

function goOnOffering(position: Position, offer: Offer): Situation {
  return offer.asking.length > 0 ? ask(position, 'reply', offer) : goOn(position);
}

function roll(position: Position, chance: Chance): Situation {
  const total = chance.int(1, 6) + chance.int(1, 6);
  const rolled = withTurn(position, { hasRolled: true });
  return total === 7
    ? goOnRobbing(robbery.demandDiscards(rolled))
    : goOn(income.produce(rolled, total));
}

function rob(position: Position, victim: number, chance: Chance): Situation {
  return goOn(robbery.steal(position, victim, chance.pick(robbery.lootOf(position, victim))));
}

function land(position: Position, chance: Chance): Situation {
  const { victims } = position.turn;
  if (victims.length > 1) {
    return ask(position, 'victim');
  }
  return victims.length === 1 ? rob(position, byId(victims, 0), chance) : goOn(position);
}

/** The position with a piece put down and paid for, before any fog lifts. */
export function withPieceBuilt(
  { position, question }: Situation,
  { kind, at }: MoveOf<'BUILD'>,
): Position {
  switch (question) {
    case 'openingSettlement':
      return placeOpeningSettlement(position, at);
    case 'openingLink':
      return building.placePiece(position, kind, at);
    case 'freeLink':
      return building.placeFreeLink(position, kind, at);
    default:
      return building.buyPiece(position, kind, at);
  }
}

function openOfferOf({ offer }: Situation): Offer {
  if (!offer) {
    throw new TypeError('No offer is open.');
  }
  return offer;
}

/** What follows a legal move. It does not check the move: `whyIllegal` does. */
export function advance(situation: Situation, move: PlayMove, chance: Chance): Situation {
  const { position } = situation;
  switch (move.type) {
    case 'ROLL':
      return roll(position, chance);
    case 'END_TURN':
      return goOn(passTurnTo(position, (position.seat + 1) % position.players.length));
    case 'BUILD':
      return goOn(withPieceBuilt(situation, move));
    case 'MOVE_SHIP':
      return goOn(building.moveShip(position, move.from, move.to));
    case 'BUY_CARD':
      return goOn(developments.buyDevelopment(position));
    case 'PLAY_KNIGHT':
      return goOnRobbing(developments.playKnight(position));
    case 'PLAY_ROAD_BUILDING':
      return goOn(developments.playRoadBuilding(position));
    case 'PLAY_YEAR_OF_PLENTY':
      return goOn(developments.playYearOfPlenty(position));
    case 'PLAY_MONOPOLY':
      return goOn(developments.playMonopoly(position, move.resource));
    case 'TAKE':
      return goOn(income.takePick(position, moverOf(situation, 'pick'), move.resource));
    case 'DISCARD':
      return goOnRobbing(robbery.discard(position, moverOf(situation, 'discard'), move.resource));
    case 'MOVE_ROBBER':
      return land(robbery.moveVillain(position, 'robber', move.hex), chance);
    case 'MOVE_PIRATE':
      return land(robbery.moveVillain(position, 'pirate', move.hex), chance);
    case 'STEAL':
      return rob(position, move.from, chance);
    case 'TRADE_BANK':
      return goOn(trade.tradeWithBank(position, trade.bankTerms(position, move.give, move.take)));
    case 'OFFER':
      return goOnOffering(trade.countOffer(position), trade.openOffer(position, move));
    case 'COUNTER':
      return ask(position, 'counterReply', trade.countered(openOfferOf(situation), move));
    case 'DECLINE':
      return goOnOffering(position, trade.passedOn(openOfferOf(situation)));
    case 'ACCEPT':
      return goOn(trade.closeDeal(position, openOfferOf(situation)));
  }
}
