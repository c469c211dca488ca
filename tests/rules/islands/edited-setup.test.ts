import { expect, test } from 'vitest';
import { islandsGame, samplePlay } from '../../../machines/islands';
import { newRecord, parseRecord } from '../../../machines/kit';

const { play, tiles } = samplePlay;
const read = (changes) =>
  parseRecord(
    islandsGame,
    { ...newRecord(islandsGame, 1, samplePlay), setup: { ...samplePlay, ...changes } },
    'save.json',
  );

test('a set-up that was not edited is read as it is', () => {
  expect(read({}).setup).toEqual(samplePlay);
});

test.each([
  ['no seats', { play: undefined }, /setup\.play: Play mode needs/],
  [
    'more seats than the land can hold',
    { play: { ...play, seats: [...play.seats, ...play.seats] } },
    /too little for the opening/,
  ],
  [
    'its land turned to sea',
    { tiles: tiles.map((tile) => tile && { terrain: 'sea', number: null }) },
    /too little for the opening/,
  ],
  [
    'a target that nobody can reach',
    { play: { ...play, house: { ...play.house, targetScore: 23 } } },
    /targetScore: it is 23/,
  ],
])('a saved game with %s is refused, with the cause', (_, changes, cause) => {
  expect(() => read(changes)).toThrow(cause);
});
