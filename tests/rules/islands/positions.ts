import { setup } from 'xstate';
import {
  COLOURS,
  geometryOf,
  islandsGame,
  minus,
  NO_CARDS,
  playOf,
  questionIn,
  totalPoints,
} from '../../../machines/islands';
import { OUTER_SETUP } from '../../../machines/islands/charts/play.setup';
import { fullBank } from '../../../machines/islands/rules/cards';
import { longestRoute } from '../../../machines/islands/rules/board/longest-route';
import { startPosition } from '../../../machines/islands/rules/position';
import { turnMachine } from '../../../machines/islands/charts/turn.machine';
import { allLegalMoves, draw, refusalText, seedState } from '../../../machines/kit';
import { play, settle, startMatch } from '../../support/matches';

const GRID = '5-6-7-8-7-6-5';
export const { hexes, corners, edges, hexAt } = geometryOf(GRID);
export const MIDDLE = hexAt([0, 0])!;

export const cards = (some) => ({ ...NO_CARDS, ...some });

export const edgeBetween = (one, other) =>
  corners[one].edges[corners[one].neighbours.indexOf(other)];
export const edgesAlong = (line) =>
  line.slice(1).map((corner, step) => edgeBetween(line[step], corner));

/** The corners of a line of `length` edges that sets out from `start` by one side, and keeps going away. */
export function arm(start, side, length) {
  const line = [start, corners[start].neighbours[side]];
  const [x, y] = [corners[line[1]].x - corners[start].x, corners[line[1]].y - corners[start].y];
  const reach = (id) => corners[id].x * (x - y / 10) + corners[id].y * (y + x / 10);
  while (line.length <= length) {
    line.push(
      corners[line.at(-1)].neighbours.toSorted((one, other) => reach(other) - reach(one))[0],
    );
  }
  return line;
}

/** The side of a corner of the middle hex that points away from it. */
export const outward = (corner) =>
  corners[corner].neighbours.findIndex((next) => !MIDDLE.corners.includes(next));

/**
 * Three players on a board of one terrain, with no numbers. `pieces` lists `[seat, kind, places]`,
 * and `tiles` overrides hexes by id.
 */
export function positionWith({
  seats = 3,
  ground = 'wood',
  tiles = {},
  pieces = [],
  players = [],
  board = {},
  turn = {},
  ...rest
} = {}) {
  const buildings = corners.map(() => null);
  const links = edges.map(() => null);
  for (const [seat, kind, places] of pieces) {
    [places].flat().forEach(
      (at) =>
        ((['road', 'ship'].includes(kind) ? links : buildings)[at] = {
          kind,
          colour: COLOURS[seat],
        }),
    );
  }
  const laid = {
    grid: GRID,
    hasShips: true,
    harbours: [],
    tiles: hexes.map(({ id }) => (id in tiles ? tiles[id] : { terrain: ground, number: null })),
    fogTerrains: [],
    fogTokens: [],
    buildings,
    links,
    robber: null,
    pirate: null,
    rules: [],
    ...board,
  };
  const house = { targetScore: 10, discardLimit: 7, friendlyRobber: false };
  const start = startPosition(
    { board: laid, house, reward: 'one-card', deck: ['knight', 'point'], giftCards: [] },
    seats,
  );
  const seated = start.players.map((player, seat) => ({
    ...player,
    route: longestRoute(laid, COLOURS[seat]),
    ...players[seat],
    hand: cards(players[seat]?.hand),
  }));
  const bank = seated.reduce((left, { hand }) => minus(left, hand), fullBank(seats));
  return {
    ...start,
    players: seated,
    bank,
    turn: { ...start.turn, hasRolled: true, ...turn },
    ...rest,
  };
}

function stateThatRolls(total) {
  for (let seed = 0; ; seed += 1) {
    if (draw(seedState(seed), (chance) => chance.int(1, 6) + chance.int(1, 6))[0] === total) {
      return seedState(seed);
    }
  }
}

/** Stands in for the chart of a whole game. Its set-up is the game as it stands at the start of a turn. */
export const oneTurn = {
  ...islandsGame,
  machine: setup({ ...OUTER_SETUP, actors: { turn: turnMachine } }).createMachine({
    id: 'islands-play',
    context: ({ input }) => ({ ...input.setup, setup: { mode: 'play' } }),
    initial: 'turn',
    states: {
      turn: {
        invoke: { src: 'turn', input: ({ context }) => context, onDone: 'over' },
        on: { GAME_CHANGED: { actions: 'keepChange' } },
      },
      over: {},
    },
  }),
};

/** A set-up for `oneTurn`. The next roll is `roll`. */
export const startOfTurn = (position, roll = 8) => ({
  seats: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']
    .slice(0, position.players.length)
    .map((name) => ({ name })),
  position,
  random: stateThatRolls(roll),
  dice: null,
  offer: null,
  log: [],
  pointsByTurn: [],
});

/** Runs the real turn chart from a position. */
export function playTurn(position, roll) {
  const match = startMatch(oneTurn, startOfTurn(position, roll));
  const now = () => playOf(match.snapshot()).position;
  const asMove = (move) => (typeof move === 'string' ? { type: move } : move);
  return {
    now,
    hands: () => now().players.map(({ hand }) => hand),
    points: (seat) => totalPoints(now(), seat),
    question: () => questionIn(match.snapshot()),
    canUndo: () => match.canUndo(),
    isOver: () => match.snapshot().value === 'over',
    moves: (type) => allLegalMoves(oneTurn, match.snapshot()).filter((move) => move.type === type),
    whyNot(move) {
      const [seat = null] = oneTurn.viewFor(match.snapshot(), null).toMove;
      const refusal = oneTurn.whyRefused(oneTurn.viewFor(match.snapshot(), seat), asMove(move));
      return refusal && refusalText(oneTurn, refusal);
    },
    make(...moves) {
      for (const move of moves) {
        play(match, asMove(move));
        settle(match);
      }
    },
  };
}
