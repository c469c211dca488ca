import { expect, test } from 'vitest';
import {
  adviceFor,
  BOT_PLAYERS,
  BOTS,
  dealPlay,
  geometryOf,
  openPlay,
  playGame,
  siteOf,
} from '../../../../machines/islands';
import { scenarioOf, setupOf } from '../boards';
import { placesOn, requestFrom, sorted } from './requests';

const CARDS = {
  PLAY_KNIGHT: 'knight',
  PLAY_ROAD_BUILDING: 'roadBuilding',
  PLAY_YEAR_OF_PLENTY: 'yearOfPlenty',
  PLAY_MONOPOLY: 'monopoly',
};

/** The move with ids for its places. Undefined if it goes out to sea, beyond the board's frame. */
function withIds(move, board, places) {
  const geometry = geometryOf(board.grid);
  const find = (site, cells) =>
    geometry[`${site}s`].find(({ id }) => `${sorted(places[site](id))}` === `${sorted(cells)}`)?.id;
  switch (move.type) {
    case 'BUILD': {
      const at = find(siteOf(move.kind), move.at);
      return at === undefined && move.kind === 'ship' ? undefined : { ...move, at };
    }
    case 'MOVE_SHIP': {
      const to = find('edge', move.to);
      return to === undefined ? undefined : { ...move, from: find('edge', move.from), to };
    }
    case 'MOVE_ROBBER':
    case 'MOVE_PIRATE': {
      const hex = geometry.hexes.find(({ id }) => `${places.hex(id)}` === `${move.hex}`)?.id;
      return hex === undefined && move.type === 'MOVE_PIRATE' ? undefined : { ...move, hex };
    }
    default:
      return move;
  }
}

/** Every move of a game comes by advice, and `playGame` throws at an illegal one. */
function playByAdvice(id, seed, origin, levelAt) {
  const seats = Array.from({ length: scenarioOf(id).players }, () => ({ name: 'Bot' }));
  const { position } = openPlay(dealPlay(setupOf(id, 'shuffled', seed), { seats }, seed), seed);
  const places = placesOn(position.board, origin);
  const played = seats.map(() => []);
  const questions = new Set();
  const types = new Set();
  let asked = 0;

  function advised(view, moves, random) {
    asked += 1;
    const sent = { ...requestFrom(view, places, played), level: levelAt(asked), seed: asked };
    const { move, chance } = adviceFor(JSON.parse(JSON.stringify(sent)), `question ${asked}`);
    expect(chance).toBeGreaterThanOrEqual(0);
    expect(chance).toBeLessThanOrEqual(1);
    questions.add(sent.question);
    types.add(move.type);
    const made = withIds(move, position.board, places) ?? BOT_PLAYERS.easy(view, moves, random);
    played[view.seat].push(...(made.type in CARDS ? [CARDS[made.type]] : []));
    return made;
  }

  const { winner } = playGame(position, Array(seats.length).fill(advised), seed);
  return { winner, questions, types };
}

/** The levels that search are slow, so a quick one answers four questions in five. */
const inTurn = (asked) => (asked % 5 === 0 ? BOTS[(asked / 5) % BOTS.length] : 'normal');

test.each([
  ['base', 1, [0, 0]],
  ['base-6p', 2, [-7, 30]],
  ['fog-islands-3p', 3, [5, -2]],
  ['fog-islands-4p', 4, [-100, 1]],
])('on %s, the advice of every level is legal, and wins the game', (...game) => {
  const { winner, types } = playByAdvice(...game, inTurn);
  expect(winner).not.toBeNull();
  expect(types).not.toContain('OFFER');
});

test('quick advice meets every question, and moves ships and the pirate', () => {
  const levelAt = (asked) => (asked % 2 === 0 ? 'random' : 'easy');
  const games = [5, 6].map((seed) => playByAdvice('fog-islands-3p', seed, [1, 1], levelAt));
  expect([...new Set(games.flatMap(({ questions }) => [...questions]))].sort()).toEqual(
    'action discard freeLink openingLink openingSettlement pick robber roll victim'.split(' '),
  );
  expect(games.flatMap(({ types }) => [...types])).toEqual(
    expect.arrayContaining(['MOVE_SHIP', 'MOVE_PIRATE']),
  );
});
