import { describe, expect, it } from 'vitest';
import type { PlayMove } from '../../../machines/islands';
import { targetsFor } from '../../../src/islands/play/spots';
import type { Selection } from '../../../src/islands/play/spots';

describe('the lit spots', () => {
  const moves: PlayMove[] = [
    { type: 'BUILD', kind: 'ship', at: 4 },
    { type: 'BUILD', kind: 'road', at: 4 },
    { type: 'BUILD', kind: 'city', at: 9 },
    { type: 'MOVE_SHIP', from: 1, to: 5 },
    { type: 'MOVE_SHIP', from: 2, to: 6 },
  ];

  it.each<[string, Selection, Record<string, string>]>([
    [
      'are all that can be built, with a road on a coast',
      null,
      { 'edge-4': 'road', 'corner-9': 'city' },
    ],
    ['narrow to the selected piece', { kind: 'ship' }, { 'edge-4': 'ship' }],
    [
      'ring the ships that can move',
      { kind: 'moveShip', from: null },
      { 'edge-1': 'lift', 'edge-2': 'lift' },
    ],
    [
      'add the places of the lifted ship alone',
      { kind: 'moveShip', from: 2 },
      { 'edge-1': 'lift', 'edge-2': 'lift', 'edge-6': 'ship' },
    ],
  ])('%s', (_, selection, expected) => {
    const lit = [...targetsFor(moves, selection, 0)].map(([key, { preview }]) => [
      key,
      preview.kind,
    ]);
    expect(Object.fromEntries(lit)).toEqual(expected);
  });
});
