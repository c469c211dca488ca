import assert from 'node:assert/strict';
import {
  COLOURS,
  geometryOf,
  islandsGame,
  PIECE_KINDS,
  playOf,
  RESOURCES,
} from '../../machines/islands';
import { createRandom } from '../../machines/kit';
import { settle, startMatch } from './matches';

const SUPPLY = { road: 15, ship: 15, settlement: 5, city: 4 };

function checkPosition(picture) {
  const { board, players, bank, routeHolder, armyHolder } = playOf(picture).position;
  for (const resource of RESOURCES) {
    const piles = [bank, ...players.map(({ hand }) => hand)].map((pile) => pile[resource]);
    assert.ok(Math.min(...piles) >= 0);
    assert.equal(
      piles.reduce((sum, count) => sum + count),
      19,
    );
  }
  for (const { id, neighbours } of geometryOf(board.grid).corners) {
    assert.ok(
      !board.buildings[id] || neighbours.every((next) => !board.buildings[next]),
      'the distance rule',
    );
  }
  const pieces = [...board.buildings, ...board.links].filter(Boolean);
  const recount = players.map(({ developments }, seat) => {
    const count = (kind) =>
      pieces.filter((piece) => piece.kind === kind && piece.colour === COLOURS[seat]).length;
    PIECE_KINDS.forEach((kind) => assert.ok(count(kind) <= SUPPLY[kind], `the supply of ${kind}`));
    const awards = [routeHolder, armyHolder].filter((holder) => holder === seat).length;
    return (
      count('settlement') +
      2 * count('city') +
      2 * awards +
      developments.filter((card) => card === 'point').length
    );
  });
  assert.deepEqual(islandsGame.scores(picture), recount);
}

function anyMove(random, { links, tiles, buildings }) {
  const [edge, hex] = [() => random.int(0, links.length), () => random.int(0, tiles.length)];
  const resource = () => random.pick(RESOURCES);
  return random.pick([
    () => ({ type: 'BUILD', kind: random.pick(['road', 'ship']), at: edge() }),
    () => ({
      type: 'BUILD',
      kind: random.pick(['settlement', 'city']),
      at: random.int(0, buildings.length),
    }),
    () => ({ type: 'MOVE_SHIP', from: edge(), to: edge() }),
    () => ({ type: random.pick(['MOVE_ROBBER', 'MOVE_PIRATE', 'REVEAL']), hex: hex() }),
    () => ({ type: random.pick(['TAKE', 'DISCARD', 'PLAY_MONOPOLY']), resource: resource() }),
    () => ({ type: 'TRADE_BANK', give: resource(), take: resource() }),
    () => ({ type: 'STEAL', from: random.int(0, 4) }),
    () => ({
      type: random.pick([
        'ROLL',
        'END_TURN',
        'BUY_CARD',
        'PLAY_KNIGHT',
        'PLAY_ROAD_BUILDING',
        'PLAY_YEAR_OF_PLENTY',
        'ACCEPT',
      ]),
    }),
  ])();
}

/** Plays at random, and checks after every move all that must always hold. Gives the match. */
export function playCheckedGame(setup, seed, mostMoves) {
  const random = createRandom(seed);
  const match = startMatch(islandsGame, setup, seed);
  while (!islandsGame.isFinished(match.picture()) && match.picture().moveCount < mostMoves) {
    const picture = match.picture();
    const moves = islandsGame.legalMoves(picture);
    assert.ok(moves.length > 0, 'there is always a move');
    moves.forEach((move) =>
      assert.equal(islandsGame.whyRefused(picture, move, 'inspector'), undefined),
    );
    const listed = new Set(moves.map((move) => JSON.stringify(move)));
    for (let sample = 0; sample < 4; sample += 1) {
      const move = anyMove(random, playOf(picture).position.board);
      const isRefused = islandsGame.whyRefused(picture, move, 'inspector') !== undefined;
      assert.equal(isRefused, !listed.has(JSON.stringify(move)), JSON.stringify(move));
    }
    assert.deepEqual(match.send(random.pick(moves), 'inspector'), { accepted: true });
    settle(match);
    checkPosition(match.picture());
  }
  return match;
}
