import { createRandom } from '../../machines/kit';
import assert from 'node:assert/strict';
import {
  advance,
  COLOURS,
  geometryOf,
  islandsGame,
  legalMovesFor,
  NO_CARDS,
  opening,
  openPlay,
  PIECE_KINDS,
  playOf,
  questionIn,
  RESOURCES,
  totalPoints,
  whyIllegal,
} from '../../machines/islands';
import { settle, startMatch } from './matches';

const SUPPLY = { road: 15, ship: 15, settlement: 5, city: 4 };

function checkCards({ players, bank, deck, giftCards, spent }) {
  const held = players.flatMap(({ developments }) => developments);
  assert.equal([...held, ...deck, ...giftCards, ...spent].length, players.length > 4 ? 34 : 25);
  for (const resource of RESOURCES) {
    assert.ok(bank[resource] >= 0);
    assert.ok(
      players.every(({ hand, seen }) => hand[resource] >= seen[resource] && seen[resource] >= 0),
    );
    assert.equal(
      players.reduce((sum, { hand }) => sum + hand[resource], bank[resource]),
      players.length > 4 ? 24 : 19,
    );
  }
}

const ruleOn = (board, name) => board.rules.find((rule) => rule.name === name);

/** Gives the points that a colour has from the special rules. */
function checkSpecialRules(board, colour) {
  const { corners, edges } = geometryOf(board.grid);
  const own = corners.filter(({ id }) => board.buildings[id]?.colour === colour);
  const touches = (hexes) => (corner) => corner.hexes.some((hex) => hexes.includes(hex));
  const closed = ruleOn(board, 'closedLand')?.hexes ?? [];
  assert.ok(!own.some(touches(closed)) && !closed.includes(board.robber), 'closed land');
  const piers = board.harbours.flatMap(({ edge }) => edges[edge].corners);
  assert.equal(new Set(piers).size, piers.length, 'two harbours share a corner');

  const { regions = [], homes = [], points = 0 } = ruleOn(board, 'regionBonus') ?? {};
  const regionsOf = (some) => regions.filter(({ hexes }) => some.some(touches(hexes))).length;
  const abroad = regionsOf(own) - regionsOf(own.filter(({ id }) => homes.includes(id)));
  const gifts = ruleOn(board, 'gifts')?.points.filter((taker) => taker === colour) ?? [];
  return points * abroad + gifts.length;
}

/** Gives what each seat's pieces are worth. */
function checkPieces({ board, players }) {
  for (const { id, neighbours } of geometryOf(board.grid).corners) {
    assert.ok(
      !board.buildings[id] || neighbours.every((next) => !board.buildings[next]),
      'the distance rule',
    );
  }
  const pieces = [...board.buildings, ...board.links].filter(Boolean);
  return players.map((_, seat) => {
    const count = (kind) =>
      pieces.filter((piece) => piece.kind === kind && piece.colour === COLOURS[seat]).length;
    PIECE_KINDS.forEach((kind) => assert.ok(count(kind) <= SUPPLY[kind], `the supply of ${kind}`));
    return count('settlement') + 2 * count('city') + checkSpecialRules(board, COLOURS[seat]);
  });
}

/** Checks what must hold in any position, and gives the scores by a count of its own. */
export function checkPosition(position, buildingPoints = checkPieces(position)) {
  const { players, routeHolder, armyHolder } = position;
  checkCards(position);
  return players.map(({ developments }, seat) => {
    const awards = [routeHolder, armyHolder].filter((holder) => holder === seat).length;
    const recount =
      buildingPoints[seat] + 2 * awards + developments.filter((card) => card === 'point').length;
    assert.equal(totalPoints(position, seat), recount);
    return recount;
  });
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
    () => ({ type: 'PLACE_HARBOUR', at: edge() }),
    () => ({ type: 'STEAL', from: random.int(0, 6) }),
    () => ({
      type: random.pick([
        'ROLL',
        'END_TURN',
        'BUY_CARD',
        'PLAY_KNIGHT',
        'PLAY_ROAD_BUILDING',
        'PLAY_YEAR_OF_PLENTY',
        'PIRATE_TO_FRAME',
        'ACCEPT',
      ]),
    }),
  ])();
}

const isSameMove = (one, other) => Object.keys(one).every((key) => one[key] === other[key]);

function checkMoves(moves, whyRefused, board, random) {
  assert.ok(moves.length > 0, 'there is always a move');
  moves.forEach((move) => assert.equal(whyRefused(move), undefined));
  for (let sample = 0; sample < 4; sample += 1) {
    const move = anyMove(random, board);
    if ((whyRefused(move) === undefined) !== moves.some((listed) => isSameMove(move, listed))) {
      assert.fail(`${JSON.stringify(move)} is listed and refused, or neither`);
    }
  }
}

/** Plays at random on the rules alone, to the end, and checks every move. Gives how many there were. */
export function playCheckedOnRules(setup, seed) {
  const random = createRandom(seed);
  let situation = opening(openPlay(setup, seed).position);
  let checked = {};
  let count = 0;
  for (; situation.question && count < 50_000; count += 1) {
    const asked = situation;
    const moves = legalMovesFor(asked, asked.question);
    checkMoves(
      moves,
      (move) => whyIllegal(asked, asked.question, move),
      asked.position.board,
      random,
    );
    situation = advance(asked, random.pick(moves), random);
    // A board is never changed in place, so its pieces need counting only once.
    const { position } = situation;
    if (checked.board !== position.board) {
      checked = { board: position.board, points: checkPieces(position) };
    }
    checkPosition(position, checked.points);
  }
  return { moves: count, isFinished: !situation.question };
}

/** Now and then an offer or a counter-offer, as these are never listed. */
function anyTerms(random, question) {
  const one = () => ({ ...NO_CARDS, [random.pick(RESOURCES)]: 1 });
  return (
    random.int(0, 3) === 0 && {
      type: question === 'reply' ? 'COUNTER' : 'OFFER',
      give: one(),
      take: one(),
    }
  );
}

/**
 * The same through the charts, with `advance` beside them: after every move the two must have the
 * same position, offer and question. Gives the match.
 */
export function playCheckedGame(setup, seed, mostMoves) {
  const random = createRandom(seed);
  const match = startMatch(islandsGame, setup, seed);
  const chance = createRandom(playOf(match.snapshot()).random);
  let situation = opening(playOf(match.snapshot()).position);
  while (!islandsGame.isFinished(match.snapshot()) && match.snapshot().moveCount < mostMoves) {
    const snapshot = match.snapshot();
    const seat = random.pick(islandsGame.viewFor(snapshot, null).toMove);
    const view = islandsGame.viewFor(snapshot, seat);
    const whyRefused = (move) => islandsGame.whyRefused(view, move);
    const moves = view.moves;
    checkMoves(moves, whyRefused, playOf(snapshot).position.board, random);
    const terms = anyTerms(random, view.question);
    const move = terms && !whyRefused(terms) ? terms : random.pick(moves);
    assert.deepEqual(match.send(move, 'inspector', seat), { accepted: true });
    settle(match);

    const { position, offer } = playOf(match.snapshot());
    situation = advance({ ...situation, seat }, move, chance);
    assert.deepEqual(situation, { position, offer, question: questionIn(match.snapshot()) });
    assert.deepEqual(islandsGame.scores(match.snapshot()), checkPosition(position));
  }
  return match;
}
