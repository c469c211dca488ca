import { COLOURS, corners, sizeOf } from './ground';

/** The longest way on from a corner. Edges may not repeat, and a road meets a ship only at a building. */
function longestFrom(board, colour, corner, used = []) {
  const building = board.buildings[corner.id];
  const last = board.links[used.at(-1)];
  if (last && building && building.colour !== colour) {
    return used.length;
  }
  const lengths = corner.edges.map((edge, side) => {
    const link = board.links[edge];
    const leadsOn =
      link?.colour === colour &&
      !used.includes(edge) &&
      (!last || building || last.kind === link.kind);
    return leadsOn
      ? longestFrom(board, colour, corners[corner.neighbours[side]], [...used, edge])
      : 0;
  });
  return Math.max(used.length, ...lengths);
}

const routeOf = (board, seat) =>
  Math.max(...corners.map((corner) => longestFrom(board, COLOURS[seat], corner)));

function holderOf(sizes, holder, least) {
  const best = Math.max(least, ...sizes);
  const leaders = [...sizes.keys()].filter((seat) => sizes[seat] === best);
  if (leaders.includes(holder)) {
    return holder;
  }
  return leaders.length === 1 ? leaders[0] : null;
}

export function judgeAwards(game) {
  const routes = game.players.map((_, seat) => routeOf(game.board, seat));
  const armies = game.players.map(({ knights }) => knights);
  game.routeHolder = holderOf(routes, game.routeHolder, 5);
  game.armyHolder = holderOf(armies, game.armyHolder, 3);
}

export function shownPoints({ board, routeHolder, armyHolder }, seat) {
  const buildings = board.buildings.filter((building) => building?.colour === COLOURS[seat]);
  const awards = [routeHolder, armyHolder].filter((holder) => holder === seat);
  return buildings.reduce((sum, building) => sum + sizeOf(building), 2 * awards.length);
}

export const pointsOf = (game, seat) =>
  shownPoints(game, seat) +
  game.players[seat].developments.filter((card) => card === 'point').length;
