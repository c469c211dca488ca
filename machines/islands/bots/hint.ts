/* The move that `hard` would make for a person, in words. It knows no more than they do. */
import { counted, createRandom, listText, seedFromText } from '../../kit';
import { withPieceBuilt } from './fast-path';
import { isBuilding } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { moveShip } from '../rules/turn/building';
import { canPay, COSTS, countCards, fullBank, plus, without } from '../rules/cards';
import { playKnight } from '../rules/turn/developments';
import { byId, geometryOf } from '../rules/board/geometry';
import { tradeRates } from '../rules/board/harbours';
import type { MoveOf, PlayMove } from '../rules/play-moves';
import { boardPoints } from '../rules/points';
import { colourOf, playerAt } from '../rules/position';
import type { Position } from '../rules/position';
import { giftName, giftReached } from '../rules/special/gifts';
import { worthOfPieces } from '../rules/special/special-rules';
import { rivalsAt } from '../rules/turn/robbery';
import { cardsText } from '../rules/cards-text';
import { ABOUT_TO_WIN } from './bargaining';
import { choiceOf, LEVELS } from './levels';
import { pipsAt, prospectsOf } from './prospects';
import type { BotView } from '../rules/bot-view';

export interface HintRequest {
  readonly view: BotView;
  /** By seat. */
  readonly names: readonly string[];
}

export interface Hint {
  readonly move: PlayMove;
  /** The moves planned after it, such as the rest of a discard. */
  readonly later: readonly PlayMove[];
  /** What to do, and why: a short sentence each. */
  readonly advice: string;
  readonly reason: string;
}

type Words = readonly [advice: string, reason: string];

function hexText({ tiles }: Board, hex: number): string | undefined {
  const tile = tiles[hex];
  return tile?.number ? `${tile.terrain} ${tile.number}` : undefined;
}

function cornerText(board: Board, corner: number): string {
  const { hexes } = byId(geometryOf(board.grid).corners, corner);
  return listText(hexes.flatMap((hex) => hexText(board, hex) ?? [])) || 'bare ground';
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
      `Build a ${move.kind} on the marked edge.`,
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
  { view, names }: HintRequest,
  { type, hex }: MoveOf<'MOVE_ROBBER' | 'MOVE_PIRATE'>,
): Words {
  const villain = type === 'MOVE_ROBBER' ? 'robber' : 'pirate';
  const rivals = listText(rivalsAt(view.position, villain, hex).map((rival) => byId(names, rival)));
  const harm =
    villain === 'robber'
      ? `It stops that hex paying ${rivals}.`
      : `It holds up the ships of ${rivals}.`;
  return [
    `Move the ${villain} to ${hexText(view.position.board, hex) ?? 'the marked hex'}.`,
    rivals ? harm : 'It costs you least there.',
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

function reasonToOffer(position: Position, { give, take }: MoveOf<'OFFER'>): string {
  const { hand } = playerAt(position);
  const after = plus(without(hand, give), take);
  const goal = (['city', 'settlement', 'development'] as const).find(
    (item) => canPay(after, COSTS[item]) && !canPay(hand, COSTS[item]),
  );
  const item = goal === 'development' ? 'development card' : (goal ?? 'road or ship');
  return `You are one card short of a ${item}, and someone holds it.`;
}

function reasonToEndTurn(position: Position): string {
  const held = countCards(playerAt(position).hand);
  if (held > position.house.discardLimit) {
    return `Nothing is worth buying now, though a seven would take half of your ${held} cards.`;
  }
  return held > 0 ? 'Your cards are best saved for a later turn.' : 'You have no cards to spend.';
}

function wordsFor(request: HintRequest, move: PlayMove, later: readonly PlayMove[]): Words {
  const { view, names } = request;
  const { position, seat, standings } = view;
  switch (move.type) {
    case 'BUILD':
      return wordsForBuild(view, move);
    case 'MOVE_SHIP':
      return [
        'Move the marked ship to the marked edge.',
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
      return ['Roll the dice.', 'Nothing is worth doing before the roll.'];
    case 'END_TURN':
      return ['End your turn.', reasonToEndTurn(position)];
    case 'BUY_CARD':
      return ['Buy a development card.', 'Most are knights, and some are points.'];
    case 'PLAY_KNIGHT':
      return [
        'Play a knight.',
        playKnight(position).armyHolder === position.armyHolder
          ? 'It moves the robber, and counts towards the largest army.'
          : 'It takes the largest army, worth 2 points.',
      ];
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
    case 'STEAL': {
      const { points, cards } = byId(standings, move.from);
      return [
        `Rob ${byId(names, move.from)}.`,
        `With ${points} points and ${cards} in hand, they are the best target.`,
      ];
    }
    case 'TRADE_BANK':
      return [
        `Trade ${tradeRates(position.board, colourOf(seat))[move.give]} ${move.give} with the bank for 1 ${move.take}.`,
        purposeOf(later) ?? 'A smaller hand loses less to a seven.',
      ];
    case 'OFFER':
      return [
        `Offer ${cardsText(move.give)} for ${cardsText(move.take)}.`,
        reasonToOffer(position, move),
      ];
    case 'COUNTER':
      return [
        `Counter with ${cardsText(move.give)} for ${cardsText(move.take)}.`,
        'On those terms, the trade would suit you.',
      ];
    case 'ACCEPT':
      return move.partner === undefined
        ? ['Accept.', 'The cards that you get are worth more to you than those that you give.']
        : [`Trade with ${byId(names, move.partner)}.`, 'That answer does the most for you.'];
    case 'DECLINE':
      return seat === position.seat
        ? ['Take no answer.', 'Each would do too little for you, or too much for a rival.']
        : ['Decline.', reasonToDecline(request)];
  }
}

export function hintFor(request: HintRequest): Hint {
  const { view } = request;
  const { moves } = choiceOf(LEVELS.hard, view, createRandom(seedFromText(JSON.stringify(view))));
  const move = byId(moves, 0);
  const [advice, reason] = wordsFor(request, move, moves.slice(1));
  return { move, later: moves.slice(1), advice, reason };
}
