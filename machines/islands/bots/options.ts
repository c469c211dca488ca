/*
 * The things that a player could do next in a turn, each with the bank trades that pay for it. What
 * chance would decide is left out and given its average worth, so a plan cannot lean on a guess.
 */
import { withPieceBuilt } from './fast-path';
import { buyPiece, hasPlaceForLink, moveShip } from '../rules/turn/building';
import { canPay, COSTS, countCards } from '../rules/cards';
import type { Cards, Development } from '../rules/cards';
import * as developments from '../rules/turn/developments';
import { takePick } from '../rules/turn/income';
import { legalMovesFor, sailings } from '../rules/legal-moves';
import type { Rates } from '../rules/board/harbours';
import { placesFor } from '../rules/board/placement';
import type { Question } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';
import { totalPoints } from '../rules/points';
import { colourOf, playerAt, withChanges } from '../rules/position';
import type { Position } from '../rules/position';
import { moveVillain } from '../rules/turn/robbery';
import { bankTerms, tradeWithBank } from '../rules/turn/trade';
import { PIECE_KINDS, RESOURCES } from '../rules/vocabulary';
import type { Resource } from '../rules/vocabulary';
import { WIN } from './appraisal';
import type { Judge } from './appraisal';
import type { Income } from './economy';
import { unseenDevelopments } from './guess';
import { pipsAt } from './prospects';
import { raidsFor } from './robbing';
import type { Raid } from './robbing';
import { POINT } from './weights';

export interface Option {
  readonly moves: readonly PlayMove[];
  readonly position: Position;
  /** The average worth of what chance has still to give. */
  readonly hope: number;
}

/** What decides which cards are traded away for a purchase. */
export interface Economy {
  readonly income: Income;
  readonly rates: Rates;
}

/** Only the richest, or a large board would take a long time. */
const OPENING_CORNERS_WEIGHED = 24;

export const optionOf = (position: Position, moves: readonly PlayMove[], hope = 0): Option => ({
  moves,
  position,
  hope,
});

export function traded({ position, moves }: Option, give: Resource, take: Resource): Option {
  return optionOf(tradeWithBank(position, bankTerms(position, give, take)), [
    ...moves,
    { type: 'TRADE_BANK', give, take },
  ]);
}

/** Trades with the bank until a price can be paid, giving up what is most spare and soonest earned again. */
function raise(position: Position, price: Cards, { rates, income }: Economy): Option | undefined {
  let raised = optionOf(position, []);
  while (!canPay(playerAt(raised.position).hand, price)) {
    const { hand } = playerAt(raised.position);
    const left = (resource: Resource): number => hand[resource] - price[resource] - rates[resource];
    const ease = (resource: Resource): number =>
      left(resource) - rates[resource] + income[resource] / 6;
    const [give] = RESOURCES.filter((resource) => left(resource) >= 0).sort(
      (one, other) => ease(other) - ease(one),
    );
    const take = give && RESOURCES.find((resource) => hand[resource] < price[resource]);
    if (!give || !take || raised.position.bank[take] === 0) {
      return undefined;
    }
    raised = traded(raised, give, take);
  }
  return raised;
}

export function addBuilds(options: Option[], position: Position, economy: Economy): void {
  for (const kind of PIECE_KINDS) {
    const paid =
      kind === 'ship' && !position.board.hasShips
        ? undefined
        : raise(position, COSTS[kind], economy);
    if (paid) {
      for (const at of placesFor(position.board, colourOf(position.seat), kind)) {
        options.push(
          optionOf(buyPiece(paid.position, kind, at), [...paid.moves, { type: 'BUILD', kind, at }]),
        );
      }
    }
  }
}

/** Buys a development card, as if it were of this kind. */
export function purchaseOf(
  position: Position,
  economy: Economy,
  card: Development,
): Option | undefined {
  const paid = position.deck.length > 0 && raise(position, COSTS.development, economy);
  if (!paid) {
    return undefined;
  }
  const stacked = withChanges(paid.position, { deck: position.deck.with(0, card) });
  return optionOf(developments.buyDevelopment(stacked), [...paid.moves, { type: 'BUY_CARD' }]);
}

/** The card is taken to be a knight, with the chance of a point as its hope. */
function addPurchase(options: Option[], position: Position, judge: Judge): void {
  const bought = purchaseOf(position, judge.outlook(position.board), 'knight');
  if (!bought) {
    return;
  }
  const unseen = unseenDevelopments(position, position.seat);
  const chance = unseen.filter((card) => card === 'point').length / Math.max(1, unseen.length);
  const wouldWin = totalPoints(position, position.seat) + 1 >= position.house.targetScore;
  const gain = POINT - judge.weights.knightHeld + (wouldWin ? WIN : 0);
  options.push(optionOf(bought.position, bought.moves, judge.weights.cardBought + chance * gain));
}

export function knightFor(position: Position, { villain, move, loot }: Raid): Option {
  const raided = moveVillain(developments.playKnight(position), villain, move.hex);
  return optionOf(raided, [{ type: 'PLAY_KNIGHT' }, move], loot);
}

export function knightOption(position: Position, judge: Judge): Option | undefined {
  const [raid] =
    developments.whyNotPlayed(position, 'knight') === undefined ? raidsFor(position, judge) : [];
  return raid && knightFor(position, raid);
}

/** Every card but a knight. */
export function addCardPlays(options: Option[], position: Position): void {
  if (developments.whyNotPlayed(position, 'roadBuilding') === undefined) {
    options.push(
      optionOf(developments.playRoadBuilding(position), [{ type: 'PLAY_ROAD_BUILDING' }]),
    );
  }
  if (developments.whyNotPlayed(position, 'yearOfPlenty') === undefined) {
    options.push(
      optionOf(developments.playYearOfPlenty(position), [{ type: 'PLAY_YEAR_OF_PLENTY' }]),
    );
  }
  // What the rivals hold between them is no guess: it is all that the bank and the player do not.
  if (developments.whyNotPlayed(position, 'monopoly') === undefined) {
    for (const resource of RESOURCES) {
      options.push(
        optionOf(developments.playMonopoly(position, resource), [
          { type: 'PLAY_MONOPOLY', resource },
        ]),
      );
    }
  }
}

/** A trade that buys nothing yet is only worth it to get under the discard limit. */
export function addSheddings(options: Option[], position: Position, { rates }: Economy): void {
  const { hand } = playerAt(position);
  if (countCards(hand) <= position.house.discardLimit) {
    return;
  }
  for (const give of RESOURCES.filter((resource) => hand[resource] >= rates[resource])) {
    for (const take of RESOURCES.filter(
      (resource) => resource !== give && position.bank[resource] > 0,
    )) {
      options.push(traded(optionOf(position, []), give, take));
    }
  }
}

/** What must be answered before a plan can end. */
export function debtOf(position: Position): 'pick' | 'freeLink' | undefined {
  if (playerAt(position).picks > 0) {
    return 'pick';
  }
  return position.turn.freeLinks > 0 && hasPlaceForLink(position) ? 'freeLink' : undefined;
}

/** One option for each legal placement or pick. */
export function answersTo(position: Position, question: Question, seat: number): Option[] {
  const situation = { position, question, offer: null };
  const legal = legalMovesFor(situation, question);
  const pipsOf = (move: PlayMove): number =>
    move.type === 'BUILD' ? pipsAt(position.board, move.at) : 0;
  const moves =
    question === 'openingSettlement'
      ? legal.sort((one, other) => pipsOf(other) - pipsOf(one)).slice(0, OPENING_CORNERS_WEIGHED)
      : legal;
  return moves.flatMap((move) => {
    if (move.type === 'TAKE') {
      return optionOf(takePick(position, seat, move.resource), [move]);
    }
    return move.type === 'BUILD' ? optionOf(withPieceBuilt(situation, move), [move]) : [];
  });
}

/** Ships are moved only at the start of a plan: there are many ways, and later ones seldom differ. */
export function optionsIn(position: Position, judge: Judge, isFirst: boolean): Option[] {
  const debt = debtOf(position);
  if (debt) {
    return answersTo(position, debt, position.seat);
  }
  const options: Option[] = [];
  const economy = judge.outlook(position.board);
  const knight = knightOption(position, judge);
  addBuilds(options, position, economy);
  addPurchase(options, position, judge);
  if (knight) {
    options.push(knight);
  }
  addCardPlays(options, position);
  addSheddings(options, position, economy);
  for (const move of isFirst ? sailings(position) : []) {
    options.push(optionOf(moveShip(position, move.from, move.to), [move]));
  }
  return options;
}
