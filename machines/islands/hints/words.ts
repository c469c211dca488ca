/* A move, and the reason for it, in words that come from what one seat can see of the position. */
import { counted, listText } from '../../kit';
import { withPieceBuilt } from '../bots/fast-path';
import { isBuilding } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { moveShip } from '../rules/turn/building';
import { canPay, fullBank } from '../rules/cards';
import { byId, geometryOf } from '../rules/board/geometry';
import { tradeRates } from '../rules/board/harbours';
import type { MoveOf, PlayMove } from '../rules/play-moves';
import { boardPoints } from '../rules/points';
import { colourOf, playerAt } from '../rules/position';
import type { Position } from '../rules/position';
import { giftName, giftReached } from '../rules/special/gifts';
import { worthOfPieces } from '../rules/special/special-rules';
import { rivalsAt } from '../rules/turn/robbery';
import { bankTerms, bidFor, flipped } from '../rules/turn/trade';
import { cardsText } from '../rules/cards-text';
import { ABOUT_TO_WIN } from '../bots/bargaining';
import {
  reasonForRaid,
  reasonToBuy,
  reasonToEndTurn,
  reasonToPlayKnight,
  reasonToRob,
  reasonToRoll,
  reasonToTrade,
} from './reasons';
import { pipsAt, prospectsOf } from '../bots/prospects';
import type { HintRequest } from './reasons';
import type { BotView } from '../rules/bot-view';

type Words = readonly [advice: string, reason: string];

function hexText({ tiles }: Board, hex: number): string | undefined {
  const tile = tiles[hex];
  return tile?.number ? `${tile.terrain} ${tile.number}` : undefined;
}

function cornerText(board: Board, corner: number): string {
  const { hexes } = byId(geometryOf(board.grid).corners, corner);
  return listText(hexes.flatMap((hex) => hexText(board, hex) ?? [])) || 'bare ground';
}

function edgeText(board: Board, edge: number): string {
  const { edges, corners } = geometryOf(board.grid);
  const { hexes, corners: ends } = byId(edges, edge);
  const named = (ids: readonly number[]): string[] =>
    ids.flatMap((hex) => hexText(board, hex) ?? []);
  const [one, other] = named(hexes);
  const [near] = named(ends.flatMap((corner) => byId(corners, corner).hexes));
  if (one) {
    return other ? `between ${one} and ${other}` : `beside ${one}`;
  }
  return near ? `near ${near}` : 'away from any number';
}

/** What a move later in the plan buys. */
function purposeOf(later: readonly PlayMove[]): string | undefined {
  const purchase = later.find(({ type }) => type === 'BUILD' || type === 'BUY_CARD');
  return (
    purchase &&
    `That helps to pay for a ${purchase.type === 'BUILD' ? purchase.kind : 'development card'} this turn.`
  );
}

function reasonForLink(before: Position, after: Position): string {
  const { seat, board } = after;
  if (after.routeHolder === seat && before.routeHolder !== seat) {
    return 'It takes the longest route, worth 2 points.';
  }
  if (after.turn.fogReached.length > 0) {
    return 'It lifts the fog there.';
  }
  const gift = giftReached(board, colourOf(seat));
  if (gift) {
    return `It takes ${giftName(gift.gift)}.`;
  }
  const [was, is] = [
    prospectsOf(before.board, colourOf(seat), 3),
    prospectsOf(board, colourOf(seat), 3),
  ];
  for (const [pieces, corners] of is.spots.entries()) {
    const known = was.spots.slice(0, pieces + 1).flat();
    const [nearer] = corners
      .filter((corner) => !known.includes(corner))
      .sort((one, other) => pipsAt(board, other) - pipsAt(board, one));
    if (nearer !== undefined) {
      return `It ${pieces === 0 ? 'reaches' : 'heads for'} a free corner on ${cornerText(board, nearer)}.`;
    }
  }
  if (is.piecesToFog < was.piecesToFog) {
    return 'It heads for the fog.';
  }
  if (worthOfPieces(board, colourOf(seat)) > worthOfPieces(before.board, colourOf(seat))) {
    return 'It heads for a gift.';
  }
  return playerAt(after).route > playerAt(before).route
    ? 'It lengthens your route.'
    : 'It leaves you the most room.';
}

function wordsForBuild(view: BotView, move: MoveOf<'BUILD'>): Words {
  const { board } = view.position;
  if (!isBuilding(move.kind)) {
    return [
      `Build a ${move.kind} ${edgeText(board, move.at)}.`,
      reasonForLink(view.position, withPieceBuilt(view, move)),
    ];
  }
  const pips = pipsAt({ ...board, robber: null }, move.at);
  const income = `${counted(pips, 'card')} in every 36 rolls`;
  const colour = colourOf(view.seat);
  const points = boardPoints(withPieceBuilt(view, move).board, colour) - boardPoints(board, colour);
  return [
    `Build a ${move.kind} on ${cornerText(board, move.at)}.`,
    `It is worth ${points === 1 ? 'a point' : `${points} points`}, and adds about ${income}.`,
  ];
}

function wordsForRaid(
  request: HintRequest,
  { type, hex }: MoveOf<'MOVE_ROBBER' | 'MOVE_PIRATE'>,
): Words {
  const { view, names } = request;
  if (type === 'MOVE_ROBBER') {
    const place = hexText(view.position.board, hex) ?? 'the marked hex';
    return [`Move the robber to ${place}.`, reasonForRaid(request, 'robber', hex)];
  }
  const owners = listText(rivalsAt(view.position, 'pirate', hex).map((seat) => byId(names, seat)));
  return [
    `Move the pirate to ${owners ? `the ships of ${owners}` : 'open water'}.`,
    reasonForRaid(request, 'pirate', hex),
  ];
}

function reasonToDecline({ view, names }: HintRequest): string {
  const { offer, position, seat, standings } = view;
  if (offer && !canPay(playerAt(position, seat).hand, offer.take)) {
    return `You do not have ${cardsText(offer.take)}.`;
  }
  return byId(standings, position.seat).points >= position.house.targetScore - ABOUT_TO_WIN
    ? `${byId(names, position.seat)} is close to winning.`
    : 'The trade would do too little for you, or too much for them.';
}

/** What to do, and why: a short sentence each. `later` are the moves that are planned after it. */
export function wordsFor(request: HintRequest, move: PlayMove, later: readonly PlayMove[]): Words {
  const { view, names } = request;
  const { position, seat, offer } = view;
  switch (move.type) {
    case 'BUILD':
      return wordsForBuild(view, move);
    case 'MOVE_SHIP':
      return [
        `Move a ship to the edge ${edgeText(position.board, move.to)}.`,
        reasonForLink(position, moveShip(position, move.from, move.to)),
      ];
    case 'MOVE_ROBBER':
    case 'MOVE_PIRATE':
      return wordsForRaid(request, move);
    case 'PIRATE_TO_FRAME':
      return ['Send the pirate to the frame.', 'It holds up no ship there.'];
    case 'PLACE_HARBOUR':
      return ['Place the harbour on the marked coast.', 'Any of your coasts gives you its rate.'];
    case 'ROLL':
      return ['Roll the dice.', reasonToRoll(view)];
    case 'END_TURN':
      return ['End your turn.', reasonToEndTurn(view)];
    case 'BUY_CARD':
      return ['Buy a development card.', reasonToBuy(view)];
    case 'PLAY_KNIGHT':
      return ['Play a knight.', reasonToPlayKnight(view)];
    case 'PLAY_ROAD_BUILDING':
      return ['Play Road Building.', 'You have good places for the free pieces.'];
    case 'PLAY_YEAR_OF_PLENTY':
      return [
        'Play Year of Plenty.',
        purposeOf(later) ?? 'Two more cards bring your next purchase nearer.',
      ];
    case 'PLAY_MONOPOLY': {
      const { resource } = move;
      const count =
        fullBank(names.length)[resource] -
        position.bank[resource] -
        playerAt(position, seat).hand[resource];
      return [`Play Monopoly on ${resource}.`, `Going by the bank, the others hold ${count}.`];
    }
    case 'TAKE':
      return [
        `Take ${move.resource}.`,
        purposeOf(later) ?? 'It brings your next purchase nearest.',
      ];
    case 'DISCARD': {
      const kinds = [move, ...later].flatMap((each) =>
        each.type === 'DISCARD' ? each.resource : [],
      );
      const counts = [...new Set(kinds)].map(
        (kind) => `${kinds.filter((each) => each === kind).length} ${kind}`,
      );
      return [`Discard ${listText(counts)}.`, 'What is left is nearest to paying for something.'];
    }
    case 'STEAL':
      return [`Rob ${byId(names, move.from)}.`, reasonToRob(request, move.from)];
    case 'TRADE_BANK':
      return [
        `Trade ${tradeRates(position.board, colourOf(seat))[move.give]} ${move.give} with the bank for 1 ${move.take}.`,
        purposeOf(later) ?? reasonToTrade(view, bankTerms(position, move.give, move.take)),
      ];
    case 'OFFER':
      return [
        `Offer ${cardsText(move.give)} for ${cardsText(move.take)}.`,
        reasonToTrade(view, move),
      ];
    case 'COUNTER':
      return [
        `Counter with ${cardsText(move.give)} for ${cardsText(move.take)}.`,
        reasonToTrade(view, move),
      ];
    case 'ACCEPT': {
      const bid = offer && seat === position.seat ? bidFor(position, offer, move.partner) : null;
      const reason = offer ? reasonToTrade(view, flipped(bid ?? offer)) : '';
      return [bid ? `Trade with ${byId(names, bid.seat)}.` : 'Accept.', reason];
    }
    case 'DECLINE':
      return seat === position.seat
        ? ['Take no answer.', 'Each would do too little for you, or too much for a rival.']
        : ['Decline.', reasonToDecline(request)];
  }
}
