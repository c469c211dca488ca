/* Positions as another program would write them. */
import { byId, COLOURS, geometryOf, NO_CARDS, openHarbours } from '../../../../machines/islands';
import { cellBeside, DIRECTIONS } from '../../../../machines/islands/rules/board/geometry';

export const cards = (some) => ({ ...NO_CARDS, ...some });

const around = (cell, ...sides) => [cell, ...sides.map((side) => cellBeside(cell, side))];
export const edge = (cell, side) => around(cell, side);
export const corner = (cell, side) =>
  around(cell, side, DIRECTIONS.at(DIRECTIONS.indexOf(side) - 1));

export const HOME = corner([0, 0], 'n');
const player = { cards: 0, developments: 0, played: [], known: NO_CARDS };

/**
 * Seven hexes and three players, with seat 0 to act. `players` changes seats by their number, and
 * the counts and the bank follow from the hands. The rivals hold wood.
 */
export function request({ hand = {}, players = {}, turn = {}, more = [], ...rest } = {}) {
  const held = cards(hand);
  const own = {
    cards: Object.values(held).reduce((sum, count) => sum + count),
    developments: (rest.developments?.length ?? 0) + (rest.newDevelopments?.length ?? 0),
  };
  const seats = [0, 1, 2].map((seat) => ({ ...player, ...(seat === 0 && own), ...players[seat] }));
  const bank = Object.fromEntries(Object.entries(held).map(([kind, count]) => [kind, 19 - count]));
  bank.wood -= seats[1].cards + seats[2].cards;
  const terrains = ['wood', 'brick', 'sheep', 'wheat', 'ore', 'wheat'];
  return {
    level: 'hard',
    seed: 1,
    seat: 0,
    question: 'action',
    turn: { seat: 0, hasRolled: true, hasPlayedCard: false, ...turn },
    hexes: [
      { at: [0, 0], terrain: 'ore', number: 8 },
      ...DIRECTIONS.map((side, index) => ({
        at: cellBeside([0, 0], side),
        terrain: terrains[index],
        number: [4, 5, 9, 10, 3, 11][index],
      })),
    ],
    harbours: [],
    robber: null,
    pieces: [
      { seat: 0, kind: 'settlement', at: HOME },
      { seat: 1, kind: 'settlement', at: corner([0, 0], 'se') },
      { seat: 2, kind: 'settlement', at: corner([0, 0], 'sw') },
      ...more,
    ],
    players: seats,
    hand: held,
    developments: [],
    newDevelopments: [],
    bank,
    routeHolder: null,
    armyHolder: null,
    offers: false,
    ...rest,
  };
}

/** Names a board's places by their hexes, with the origin moved. */
export function placesOn({ grid }, [right, down]) {
  const geometry = geometryOf(grid);
  const hex = (id) => {
    const [q, r] = geometry.hexes[id].cell;
    return [q + right, r + down];
  };
  const namer = (sites, name) => (id) => {
    const first = geometry[sites][id].hexes[0];
    return name(hex(first), DIRECTIONS[geometry.hexes[first][sites].indexOf(id)]);
  };
  return { hex, corner: namer('corners', corner), edge: namer('edges', edge) };
}

/** A bot's view of a real game. `played` has each seat's development cards. */
export function requestFrom({ seat, question, position, standings }, places, played) {
  const { board, turn, players } = position;
  const { hand, developments, picks, discards } = byId(players, seat);
  const old = developments.length - (seat === position.seat ? turn.cardsBought : 0);
  const piecesOf = (pieces, name) =>
    pieces.flatMap((piece, id) =>
      piece ? { seat: COLOURS.indexOf(piece.colour), kind: piece.kind, at: name(id) } : [],
    );
  return {
    seat,
    question: question === 'villain' ? 'robber' : question,
    ...(turn.anchor !== null && { anchor: places.corner(turn.anchor) }),
    owed: { freeLink: turn.freeLinks, pick: picks, discard: discards }[question],
    turn: {
      seat: position.seat,
      hasRolled: turn.hasRolled,
      hasPlayedCard: turn.hasPlayedCard,
      hasMovedShip: turn.hasMovedShip,
      newShips: turn.newShips.map(places.edge),
    },
    hexes: board.tiles.flatMap((tile, id) =>
      tile && tile.terrain !== 'sea' ? { at: places.hex(id), ...tile } : [],
    ),
    harbours: openHarbours(board).map(({ edge, type }) => ({ at: places.edge(edge), type })),
    robber: board.robber === null ? null : places.hex(board.robber),
    pieces: [...piecesOf(board.buildings, places.corner), ...piecesOf(board.links, places.edge)],
    players: players.map(({ seen }, each) => ({
      cards: standings[each].cards,
      developments: standings[each].developments,
      played: played[each],
      known: seen,
    })),
    hand,
    developments: developments.slice(0, old),
    newDevelopments: developments.slice(old),
    bank: position.bank,
    routeHolder: position.routeHolder,
    armyHolder: position.armyHolder,
    offers: false,
    targetScore: position.house.targetScore,
    ships: board.hasShips,
    pirate: board.pirate === null ? null : places.hex(board.pirate),
    fog: board.tiles.flatMap((tile, id) => (tile ? [] : [places.hex(id)])),
  };
}

export const sorted = (cells) => cells.map(String).sort();
