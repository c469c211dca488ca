import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dealShow, defaultSeats, readPuzzles } from '../../../machines/wheel';

const shipped = readPuzzles(readFileSync('public/puzzles/puzzles.json', 'utf8'), 'puzzles.json');
const read = (...puzzles) =>
  readPuzzles(JSON.stringify({ categories: [{ name: 'Thing', puzzles }] }), 'list.json');

describe('reading puzzles', () => {
  test.each([
    ['  it’s   a\tdog—really… ', "IT'S A DOG-REALLY..."],
    ['cafe\u0301', 'CAFÉ'],
    ['Straße æble Søren', 'STRAẞE AEBLE SØREN'],
  ])('"%s" is tidied', (text, answer) => {
    expect(read(text).puzzles).toEqual([{ category: 'THING', answer }]);
  });

  test.each([
    [' ', 'it is empty'],
    [7, 'it is not text'],
    ['a kite', 'it repeats categories[0].puzzles[0]'],
    ['1 + 2', 'it has no letter'],
    ['A_B <C>', 'the board cannot show _'],
    ['A'.repeat(27), 'it is too long for the board (7 rows of at most 26 cells)'],
    ['WORD '.repeat(26), 'it has more than 100 letters, which is the limit'],
  ])('"%s" is skipped, and the rest load', (text, reason) => {
    const list = read('A KITE', text, 'A BALL');
    expect(list.skipped).toEqual([`categories[0].puzzles[1]: ${reason}`]);
    expect(list.puzzles).toHaveLength(2);
  });

  test.each([
    ['', 'the file is empty'],
    ['{"categories": [', 'it is not valid JSON'],
    ['{}', 'categories: it is missing'],
    ['{"categories": [{"name": "A", "puzzles": "B"}]}', 'categories[0].puzzles: expected array'],
    ['{"categories": [{"name": "A", "puzzles": ["?"]}]}', 'it has no puzzle that can be played'],
  ])('%s is refused with the file and the cause', (text, cause) => {
    expect(() => readPuzzles(text, 'list.json')).toThrow(`list.json: ${cause}`);
  });
});

describe('the deal', () => {
  const seats = defaultSeats('easy');
  const answersOf = (plan) =>
    dealShow({ seats, ...plan }).rounds.map(({ puzzle }) => puzzle.answer);

  test('no puzzle comes again before the list is used up', () => {
    const { puzzles } = shipped;
    const shown = [];
    for (let seed = 0; shown.length < puzzles.length; seed += 1) {
      shown.push(...answersOf({ puzzles, seed, wasShown: ({ answer }) => shown.includes(answer) }));
    }
    expect(new Set(shown.slice(0, puzzles.length)).size).toBe(puzzles.length);
    expect(new Set(shown.slice(-3)).size).toBe(3);
  });

  test.each([
    [0, undefined],
    [1, undefined],
    [2, 2],
    [4, 0],
  ])('with %i of four puzzles played, it says if it repeats any', (played, unplayedLeft) => {
    const { puzzles } = read('ONE', 'TWO', 'THREE', 'FOUR');
    const wasShown = (puzzle) => puzzles.indexOf(puzzle) < played;
    expect(dealShow({ seats, puzzles, seed: 1, wasShown }).unplayedLeft).toBe(unplayedLeft);
  });

  test('a short list shortens the game', () => {
    expect(answersOf({ ...read('ONE', 'TWO'), seed: 1 }).sort()).toEqual(['ONE', 'TWO']);
  });
});
