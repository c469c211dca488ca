import * as z from 'zod/mini';
import { parseWith, seedFromText } from '../../machines/kit';
import type { Puzzle } from '../../machines/wheel';
import { createSlot } from '../app/storage';

const storedSchema = z.object({
  version: z.literal(1),
  /** By list, a hash of each puzzle that this device has shown. */
  shown: z.record(z.string(), z.array(z.number())),
});

// Read afresh on every use, so that two tabs add to one history.
const slot = createSlot({
  key: 'wheel.history',
  name: 'history of puzzles',
  parse: (stored) => parseWith(storedSchema, stored, 'the history'),
});

const hashOf = (puzzle: Puzzle): number => seedFromText(puzzle.answer);
const shownFrom = (list: string): Set<number> => new Set(slot.read()?.shown[list]);

function store(list: string, shown: Iterable<number>): void {
  slot.write({ version: 1, shown: { ...slot.read()?.shown, [list]: [...shown] } });
}

export function noteShown(list: string, puzzle: Puzzle): void {
  store(list, shownFrom(list).add(hashOf(puzzle)));
}

/** Says which puzzles of a list have been shown. A list that is used up starts afresh. */
export function openHistory(list: string, puzzles: readonly Puzzle[]): (puzzle: Puzzle) => boolean {
  const shown = shownFrom(list);
  const wasShown = (puzzle: Puzzle): boolean => shown.has(hashOf(puzzle));
  if (puzzles.every(wasShown)) {
    shown.clear();
    store(list, shown);
  }
  return wasShown;
}
