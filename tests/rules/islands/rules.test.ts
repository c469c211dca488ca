import { describe, expect, test } from 'vitest';
import {
  COLOURS,
  islandsGame,
  layBoard,
  openHarbours,
  rewardFor,
  sampleSetup,
  tradeRates,
} from '../../../machines/islands';
import { reveal } from '../../../machines/islands/rules/board/discovery';
import { withPiece } from '../../../machines/islands/rules/board/pieces';
import { productionOf } from '../../../machines/islands/rules/board/production';
import { whyNotOnTable } from '../../../machines/islands/rules/table-moves';
import { boardOf, hexAt } from './boards';

const board = boardOf('fog-islands-3p');
const build = (on, corner, kind, colour) => withPiece(on, 'corner', corner, { kind, colour });

describe('production', () => {
  const [ore8, sheep8] = [hexAt(-2, -1), hexAt(1, 1)];
  const built = [
    [ore8.corners[0], 'settlement', 'red'],
    [ore8.corners[2], 'city', 'red'],
    [sheep8.corners[0], 'settlement', 'blue'],
  ].reduce((on, building) => build(on, ...building), board);

  test('a settlement earns one card and a city two', () => {
    expect(productionOf(built, 8)).toEqual({
      hexes: [ore8.id, sheep8.id],
      blocked: null,
      claims: [
        { colour: 'red', good: 'ore', count: 3 },
        { colour: 'blue', good: 'sheep', count: 1 },
      ],
    });
  });

  test('the robber stops its own hex only', () => {
    expect(productionOf({ ...built, robber: ore8.id }, 8)).toEqual({
      hexes: [sheep8.id],
      blocked: ore8.id,
      claims: [{ colour: 'blue', good: 'sheep', count: 1 }],
    });
  });

  test('revealed gold produces like any other hex', () => {
    const found = reveal({ ...board, fogTerrains: ['gold'], fogTokens: [2] }, hexAt(0, 0).id);
    expect(productionOf(build(found, hexAt(0, 0).corners[0], 'city', 'white'), 2).claims).toEqual([
      { colour: 'white', good: 'gold', count: 2 },
    ]);
  });
});

describe('harbours', () => {
  test('a building on either corner earns the rate, for its own colour only', () => {
    const anyThree = build(board, hexAt(-3, 0).corners[1], 'settlement', 'red');
    const both = build(anyThree, hexAt(-1, -2).corners[5], 'city', 'red');
    expect(tradeRates(anyThree, 'red')).toEqual({ wood: 3, brick: 3, sheep: 3, wheat: 3, ore: 3 });
    expect(tradeRates(both, 'red')).toEqual({ wood: 2, brick: 3, sheep: 3, wheat: 3, ore: 3 });
    expect(tradeRates(both, 'blue')).toEqual({ wood: 4, brick: 4, sheep: 4, wheat: 4, ore: 4 });
  });

  test('one on a fog hex opens only if that hex turns out to be land', () => {
    const foggy = layBoard(sampleSetup);
    const { hex } = foggy.harbours[2];
    const typesOn = (on) => openHarbours(on).map(({ type }) => type);
    expect(typesOn(foggy)).toEqual(['3:1', 'wood']);
    expect(typesOn(reveal({ ...foggy, fogTerrains: ['sea'] }, hex))).toEqual(['3:1', 'wood']);
    expect(typesOn(reveal({ ...foggy, fogTerrains: ['gold'] }, hex))).toContain('ore');
  });
});

test.each([
  ['wheat', 'one-card', 'wheat'],
  ['gold', 'one-card', 'gold'],
  ['sea', 'one-card', null],
  ['desert', 'one-card', null],
  ['wheat', 'none', null],
])('finding %s under the reward %s pays %s', (terrain, reward, card) => {
  expect(rewardFor({ terrain, number: null }, reward)).toBe(card);
});

describe('the table', () => {
  const reasonOn = (on, move) => islandsGame.describeRefusal(whyNotOnTable(on, COLOURS, move));
  const [land, sea, fog] = [hexAt(-2, -1), hexAt(0, 1), hexAt(3, -4)];
  const [inland, coast] = [land.edges[3], land.edges[0]];
  const place = (kind, at, colour = 'red') => ({ type: 'PLACE', kind, colour, at });
  const built = withPiece(build(board, land.corners[3], 'settlement', 'red'), 'edge', coast, {
    kind: 'road',
    colour: 'blue',
  });

  test.each([
    ['a settlement by land', place('settlement', land.corners[0])],
    ['a city on its own settlement', place('city', land.corners[3])],
    ['a road inland', place('road', inland)],
    ['a ship between sea and fog', place('ship', sea.edges[0])],
    ['a ship on the rim, beside land', place('ship', hexAt(3, 0).edges[3])],
    ['the pirate on open sea', { type: 'MOVE_PIRATE', hex: sea.id }],
  ])('allows %s', (_, move) => {
    expect(whyNotOnTable(built, COLOURS, move)).toBeUndefined();
  });

  test.each([
    ['a settlement in fog', place('settlement', fog.corners[0]), /needs revealed land/],
    ['a settlement off the board', place('settlement', 112), /needs revealed land/],
    ["a city on a rival's settlement", place('city', land.corners[3], 'blue'), /in the way/],
    ['a road at sea', place('road', sea.edges[0]), /needs revealed land/],
    ['a ship inland', place('ship', inland), /needs revealed sea/],
    ['a ship on the rim, beside fog', place('ship', fog.edges[0]), /needs revealed sea/],
    ['a ship where a road is', place('ship', coast), /blue road is in the way/],
    ['removing nothing', { type: 'REMOVE', site: 'edge', at: inland }, /no piece/],
    ['revealing land', { type: 'REVEAL', hex: land.id }, /no fog/],
    ['the robber on fog', { type: 'MOVE_ROBBER', hex: fog.id }, /only on revealed land/],
    ['the robber at sea', { type: 'MOVE_ROBBER', hex: sea.id }, /only on revealed land/],
    ['the robber staying put', { type: 'MOVE_ROBBER', hex: board.robber }, /already/],
    ['the pirate on fog', { type: 'MOVE_PIRATE', hex: fog.id }, /only on revealed sea/],
  ])('refuses %s', (_, move, reason) => {
    expect(reasonOn(built, move)).toMatch(reason);
  });

  test('the base game has no ships and no pirate', () => {
    expect(reasonOn(boardOf('base'), place('ship', 0))).toMatch(/no ships/);
    expect(reasonOn(boardOf('base'), { type: 'MOVE_PIRATE', hex: 0 })).toMatch(/no pirate/);
  });
});
