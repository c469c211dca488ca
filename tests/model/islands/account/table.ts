/* A board in Table mode, where the only rules are those that wood and cardboard would keep. */
import {
  bareBoard,
  bears,
  COLOURS,
  hexesWhere,
  isFog,
  isLand,
  isSea,
  piecesLike,
  placesFor,
  sizeOf,
  turnUp,
  yieldOf,
} from './ground';

export const openTable = (setup) => ({
  board: bareBoard(setup),
  lifting: [],
  roll: null,
  pauses: [],
  cues: [],
});

const EFFECTS = {
  REVEAL(table, { hex }) {
    turnUp(table.board, hex);
    table.lifting.push(hex);
    table.pauses = [...new Set([...table.pauses, 'fog'])];
  },
  ROLL(table, _, dice) {
    const total = dice[0] + dice[1];
    table.roll = { total, cards: yieldOf(table.board, total) };
    // The dice tumble for less time than fog takes to lift.
    table.pauses.unshift('dice');
  },
  PLACE({ board }, { kind, colour, at }) {
    piecesLike(board, kind)[at] = { kind, colour };
  },
  REMOVE({ board }, { site, at }) {
    (site === 'corner' ? board.buildings : board.links)[at] = null;
  },
  MOVE_ROBBER({ board }, { hex }) {
    board.robber = hex;
  },
  MOVE_PIRATE({ board }, { hex }) {
    board.pirate = hex;
  },
  PIRATE_TO_FRAME({ board }) {
    board.pirate = null;
  },
  wait(table) {
    const isDice = table.pauses.shift() === 'dice';
    table.cues = isDice ? [{ type: 'diceLanded' }] : [];
    table.lifting = isDice ? table.lifting : [];
  },
};

export function tableAfter(before, step, dice) {
  const table = structuredClone({ ...before, cues: [{ type: 'moved', move: step }] });
  EFFECTS[step.type](table, step, dice);
  return table;
}

function placings(board, kind, colour) {
  const isFree = (there) =>
    !there || (kind === 'city' && there.kind === 'settlement' && there.colour === colour);
  return placesFor(kind)
    .filter((place) => bears(board, kind, place) && isFree(piecesLike(board, kind)[place.id]))
    .map(({ id }) => ({ type: 'PLACE', kind, colour, at: id }));
}

export function movesOnTable({ board, pauses }) {
  const onto = (ground, type, from?) =>
    hexesWhere(board, ground)
      .filter((hex) => hex !== from)
      .map((hex) => ({ type, hex }));
  const removals = (site, pieces) =>
    pieces.flatMap((piece, at) => (piece ? [{ type: 'REMOVE', site, at }] : []));
  return [
    ...(pauses.includes('dice') ? [] : [{ type: 'ROLL' }]),
    ...onto(isFog, 'REVEAL'),
    ...onto(isLand, 'MOVE_ROBBER', board.robber),
    ...onto(isSea, 'MOVE_PIRATE', board.pirate),
    ...(board.pirate === null ? [] : [{ type: 'PIRATE_TO_FRAME' }]),
    ...removals('corner', board.buildings),
    ...removals('edge', board.links),
    ...['settlement', 'city', 'road', 'ship'].flatMap((kind) =>
      COLOURS.flatMap((colour) => placings(board, kind, colour)),
    ),
  ];
}

export const pointsOnTable = ({ board }) =>
  COLOURS.map((colour) =>
    board.buildings
      .filter((building) => building?.colour === colour)
      .reduce((sum, building) => sum + sizeOf(building), 0),
  );
