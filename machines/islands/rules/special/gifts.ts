import * as z from 'zod/mini';
import { belongsTo, changeBoard, isLand, isSea, withRule } from '../board/board';
import type { Board, Harbour, LaidRule } from '../board/board';
import { cellSchema, edgeOf, hexOf } from '../board/cells';
import { byId, DIRECTIONS, geometryOf } from '../board/geometry';
import type { Point } from '../board/geometry';
import { colourOf, playerAt, withChanges, withPlayer, withTurn } from '../position';
import type { Position } from '../position';
import { GIFT_KINDS } from '../vocabulary';
import type { Colour, GiftKind, HarbourType } from '../vocabulary';
import type { SpecialRule } from './rule';

const MOST_GIFTS = 60;
const MOST_CARDS = 10;

const schema = z
  .array(z.strictObject({ hex: cellSchema, edge: z.enum(DIRECTIONS), gift: z.enum(GIFT_KINDS) }))
  .check(
    z.maxLength(MOST_GIFTS),
    z.refine(
      (all) => all.filter(({ gift }) => gift === 'card').length <= MOST_CARDS,
      `at most ${MOST_CARDS} gifts can be development cards`,
    ),
  );

export interface Gift {
  readonly hex: number;
  readonly edge: number;
  readonly gift: GiftKind;
}

interface Gifts {
  readonly name: 'gifts';
  readonly lying: readonly Gift[];
  /** The taker of each point. */
  readonly points: readonly Colour[];
  /** The harbours that have been taken, and have yet to be placed. */
  readonly waiting: readonly { readonly colour: Colour; readonly type: HarbourType }[];
}

const isGifts = (rule: LaidRule): rule is Gifts => rule.name === 'gifts';
const giftsOn = (board: Pick<Board, 'rules'>): Gifts | undefined => board.rules.find(isGifts);

export function giftName(gift: GiftKind): string {
  if (gift === 'point' || gift === 'card') {
    return gift === 'point' ? 'a point' : 'a development card';
  }
  return gift === '3:1' ? 'a 3:1 harbour' : `a 2:1 ${gift} harbour`;
}

const hasShipOn = (board: Board, colour: Colour, edge: number): boolean =>
  belongsTo(board.links[edge], colour) && board.links[edge]?.kind === 'ship';

const WORTH_OF_A_CARD = 0.55;
const WORTH_OF_A_HARBOUR = 0.4;
/** The share of its worth that a gift keeps for each ship that is still needed. */
const SHARE_PER_SHIP = 0.55;

function worthOf({ gift }: Gift): number {
  return gift === 'point' ? 1 : gift === 'card' ? WORTH_OF_A_CARD : WORTH_OF_A_HARBOUR;
}

/** The gifts that ships have reached, and a share of the nearest of the others, as the crow flies. */
function worthOfPieces({ lying }: Gifts, board: Board, colour: Colour): number {
  const { corners, edges } = geometryOf(board.grid);
  const starts: Point[] = [
    ...edges.filter(({ id }) => hasShipOn(board, colour, id)),
    ...corners.filter(({ id }) => belongsTo(board.buildings[id], colour)),
  ];
  let [reached, nearest] = [0, 0];
  for (const gift of lying) {
    const { x, y } = byId(edges, gift.edge);
    const ships = Math.min(...starts.map((start) => Math.hypot(start.x - x, start.y - y)));
    if (hasShipOn(board, colour, gift.edge)) {
      reached += worthOf(gift);
    } else {
      nearest = Math.max(nearest, worthOf(gift) * SHARE_PER_SHIP ** Math.max(1, ships));
    }
  }
  return reached + nearest;
}

export const gifts: SpecialRule<z.infer<typeof schema>, Gifts> = {
  title: 'Gifts',
  schema,
  placesIn: (data) =>
    data.map(({ hex, edge }, at) => ({
      path: `[${at}]`,
      cell: hex,
      coast: { side: edge, thing: 'gift' },
    })),
  lay: (data, grid) => ({
    name: 'gifts',
    lying: data.map(({ hex, edge, gift }) => ({
      hex: hexOf(grid, hex).id,
      edge: edgeOf(grid, hex, edge),
      gift,
    })),
    points: [],
    waiting: [],
  }),
  points: ({ points }, _, colour) => points.filter((taker) => taker === colour).length,
  mostPoints: ({ lying, points }) =>
    points.length + lying.filter(({ gift }) => gift === 'point').length,
  describe: () =>
    'A ship that you build or move onto a gift takes it: a point, a development card, or a harbour for one of your coasts.',
  marks: ({ lying }) =>
    lying.map((each) => ({ kind: 'gift', ...each, text: `a gift of ${giftName(each.gift)}` })),
  worthOfPieces,
};

/** How many development cards lie on the board, and so are not for sale. */
export function giftCardsOn(board: Pick<Board, 'rules'>): number {
  return giftsOn(board)?.lying.filter(({ gift }) => gift === 'card').length ?? 0;
}

export function giftReached(board: Board, colour: Colour): Gift | undefined {
  return giftsOn(board)?.lying.find(({ edge }) => hasShipOn(board, colour, edge));
}

/** Takes a gift off the board, if a ship has reached one. A card is for the caller to hand over. */
export function liftGift(board: Board, colour: Colour): Board {
  const [state, reached] = [giftsOn(board), giftReached(board, colour)];
  if (!state || !reached) {
    return board;
  }
  const { gift } = reached;
  const isHarbour = gift !== 'point' && gift !== 'card';
  return withRule<Gifts>(board, {
    ...state,
    lying: state.lying.filter((other) => other !== reached),
    points: gift === 'point' ? [...state.points, colour] : state.points,
    waiting: isHarbour ? [...state.waiting, { colour, type: gift }] : state.waiting,
  });
}

/** A card counts as just bought. */
export function takeGift(position: Position): Position {
  const { board, seat, turn, giftCards } = position;
  const lifted = withChanges(position, { board: liftGift(board, colourOf(seat)) });
  if (giftReached(board, colourOf(seat))?.gift !== 'card') {
    return lifted;
  }
  const developments = [...playerAt(position).developments, byId(giftCards, 0)];
  const drawn = withChanges(lifted, { giftCards: giftCards.slice(1) });
  return withTurn(withPlayer(drawn, seat, { developments }), { cardsBought: turn.cardsBought + 1 });
}

export function waitingHarbours(board: Board, colour: Colour): HarbourType[] {
  const waiting = giftsOn(board)?.waiting ?? [];
  return waiting.filter((each) => each.colour === colour).map(({ type }) => type);
}

/** Where a colour's next harbour could go: on a coast at its building, sharing no corner with another. */
export function harbourPlaces(board: Board, colour: Colour): Harbour[] {
  const type = giftsOn(board)?.waiting.find((each) => each.colour === colour)?.type;
  if (!type) {
    return [];
  }
  const { edges } = geometryOf(board.grid);
  const taken = board.harbours.flatMap(({ edge }) => byId(edges, edge).corners);
  return edges.flatMap(({ id, corners, hexes }) => {
    const hex = hexes.find((each) => isLand(board, each));
    const suits =
      hexes.every((each) => each === hex || isSea(board, each)) &&
      corners.some((corner) => belongsTo(board.buildings[corner], colour)) &&
      !corners.some((corner) => taken.includes(corner));
    return hex !== undefined && suits ? [{ hex, edge: id, type }] : [];
  });
}

export function placeHarbour(board: Board, colour: Colour, edge: number): Board {
  const state = giftsOn(board);
  const harbour = harbourPlaces(board, colour).find((place) => place.edge === edge);
  if (!state || !harbour) {
    throw new RangeError(`No harbour can go on the edge ${edge}.`);
  }
  const first = state.waiting.findIndex((each) => each.colour === colour);
  const placed = changeBoard(board, { harbours: [...board.harbours, harbour] });
  return withRule<Gifts>(placed, { ...state, waiting: state.waiting.toSpliced(first, 1) });
}
