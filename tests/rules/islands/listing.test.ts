import { expect, test } from 'vitest';
import {
  advance,
  COLOURS,
  dealPlay,
  legalMovesFor,
  opening,
  openPlay,
  PIECE_KINDS,
  RESOURCES,
  whyIllegal,
} from '../../../machines/islands';
import { ownedBy } from '../../../machines/islands/rules/board/owned';
import { createRandom } from '../../../machines/kit';
import { scenarioOf, setupOf } from './boards';

const PLAIN =
  'ROLL END_TURN BUY_CARD PLAY_KNIGHT PLAY_ROAD_BUILDING PLAY_YEAR_OF_PLENTY PIRATE_TO_FRAME';

function everyMove({ board, players }) {
  const edges = [...board.links.keys()];
  const ships = edges.filter((edge) => board.links[edge]?.kind === 'ship');
  const each = (values, moveOf) => [...values].flatMap(moveOf);
  return [
    ...each(PLAIN.split(' '), (type) => ({ type })),
    ...each(PIECE_KINDS, (kind) => edges.map((at) => ({ type: 'BUILD', kind, at }))),
    ...each(ships, (from) => edges.map((to) => ({ type: 'MOVE_SHIP', from, to }))),
    ...each(edges, (at) => ({ type: 'PLACE_HARBOUR', at })),
    ...each(board.tiles.keys(), (hex) =>
      ['MOVE_ROBBER', 'MOVE_PIRATE'].map((type) => ({ type, hex })),
    ),
    ...each(players.keys(), (from) => ({ type: 'STEAL', from })),
    ...each(RESOURCES, (resource) =>
      ['TAKE', 'DISCARD', 'PLAY_MONOPOLY'].map((type) => ({ type, resource })),
    ),
    ...each(RESOURCES, (give) => RESOURCES.map((take) => ({ type: 'TRADE_BANK', give, take }))),
  ];
}

/** Every seventh situation of the start of a random game. */
function situationsOn(id) {
  const seats = Array(scenarioOf(id).players).fill({ name: 'Bot' });
  const random = createRandom(1);
  const situations = [opening(openPlay(dealPlay(setupOf(id), { seats }, 1), 1).position)];
  for (let now = situations[0]; now.question && situations.length < 1400; situations.push(now)) {
    now = advance(now, random.pick(legalMovesFor(now, now.question)), random);
  }
  return situations.filter(({ question }, index) => question && index % 7 === 0);
}

const SCENARIOS = ['base', 'fog-islands-3p', 'forgotten-tribe-4p'];
const asText = (moves) => moves.map((move) => JSON.stringify(move)).sort();

test.each(SCENARIOS)('on %s, the listed moves are all the legal ones', (id) => {
  for (const now of situationsOn(id)) {
    const legal = everyMove(now.position).filter((move) => !whyIllegal(now, now.question, move));
    expect(asText(legalMovesFor(now, now.question))).toEqual(asText(legal));
  }
});

test.each(SCENARIOS)('on %s, what a colour owns is carried on as it would be counted', (id) => {
  for (const { position } of situationsOn(id)) {
    for (const pieces of [position.board.buildings, position.board.links]) {
      const carried = COLOURS.map((colour) => ownedBy(pieces, colour));
      const counted = COLOURS.map((colour) => {
        const places = [...pieces.keys()].filter((at) => pieces[at]?.colour === colour);
        const countOf = (kind) => places.filter((at) => pieces[at].kind === kind).length;
        return { places, cities: countOf('city'), ships: countOf('ship') };
      });
      expect(carried).toEqual(counted);
    }
  }
});
