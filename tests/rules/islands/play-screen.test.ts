import { describe, expect, it } from 'vitest';
import { dealPlay, islandsGame, sampleSetup } from '../../../machines/islands';
import type { IslandsTypes, PlayMove, Seat } from '../../../machines/islands';
import { createMatch, newRecord } from '../../../machines/kit';
import type { Snapshot } from '../../../machines/kit';
import { connect } from '../../../src/islands/play/connect';
import { targetsFor } from '../../../src/islands/play/spots';
import type { Grip } from '../../../src/islands/play/spots';

function opening(seats: Seat[]): Snapshot<IslandsTypes['context']> {
  const setup = dealPlay(sampleSetup, { seats }, 1);
  const match = createMatch(islandsGame, newRecord(islandsGame, 1, setup));
  const snapshot = match.snapshot();
  match.stop();
  return snapshot;
}

describe('whose hand the screen shows', () => {
  const [ann, ben] = [{ name: 'Ann' }, { name: 'Ben' }];
  const bot: Seat = { name: 'Bot', bot: 'random' };

  it.each([
    ['the only person’s, also in a bot’s turn', [bot, ann], null, { seat: 1, awaited: null }],
    ['nobody’s among bots', [bot, bot], null, { seat: null, awaited: null }],
    ['nobody’s until the cover is lifted', [ann, ben], null, { seat: null, awaited: 0 }],
    ['not the last holder’s under the cover', [ann, ben], 1, { seat: null, awaited: 0 }],
    ['the mover’s once it is lifted', [ann, ben], 0, { seat: 0, awaited: null }],
  ])('%s', (_, seats, holder, expected) => {
    expect(connect(opening(seats), holder)).toMatchObject(expected);
  });
});

describe('the lit spots', () => {
  const moves: PlayMove[] = [
    { type: 'BUILD', kind: 'ship', at: 4 },
    { type: 'BUILD', kind: 'road', at: 4 },
    { type: 'BUILD', kind: 'city', at: 9 },
    { type: 'MOVE_SHIP', from: 1, to: 5 },
    { type: 'MOVE_SHIP', from: 2, to: 6 },
  ];

  it.each<[string, Grip, Record<string, string>]>([
    [
      'are all that can be built, with a road on a coast',
      null,
      { 'edge-4': 'road', 'corner-9': 'city' },
    ],
    ['narrow to the piece in hand', { kind: 'ship' }, { 'edge-4': 'ship' }],
    ['ring the ships that can move', { kind: 'moveShip' }, { 'edge-1': 'lift', 'edge-2': 'lift' }],
    [
      'add the places of the lifted ship alone',
      { kind: 'moveShip', from: 2 },
      { 'edge-1': 'lift', 'edge-2': 'lift', 'edge-6': 'ship' },
    ],
  ])('%s', (_, grip, expected) => {
    const lit = [...targetsFor(moves, grip, 0)].map(([key, { preview }]) => [key, preview.kind]);
    expect(Object.fromEntries(lit)).toEqual(expected);
  });
});
