import * as z from 'zod/mini';
import { parseWith, seedFromText } from '../../../machines/kit';
import type { Puzzle } from '../../../machines/wheel';
import { createLocalStore } from '../../app/storage/local-store';

const storedSchema = z.object({
  version: z.literal(1),
  /** By list, a hash of each puzzle that this device has shown. */
  shown: z.record(z.string(), z.array(z.number())),
});

// Read afresh on every use, so that two tabs add to one history.
const store = createLocalStore({
  key: 'wheel.history',
  name: 'history of puzzles',
  parse: (stored) => parseWith(storedSchema, stored, 'the history'),
});

export const PUZZLE_FILE = 'puzzles/puzzles.json';
const OWN_LIST = 'list:';

/** Begins the id of a list that came in a link, and is not stored. */
export const SHARED_LIST = 'shared:';

export function historyKeyOf(listId: string | null): string {
  return listId === null ? PUZZLE_FILE : OWN_LIST + listId;
}

export function listIdOf(historyKey: string): string | null {
  return historyKey.startsWith(OWN_LIST) ? historyKey.slice(OWN_LIST.length) : null;
}

const hashOf = (puzzle: Puzzle): number => seedFromText(puzzle.answer);
const shownFrom = (list: string): Set<number> => new Set(store.read()?.shown[list]);

function write(list: string, shown: Iterable<number>): void {
  store.write({ version: 1, shown: { ...store.read()?.shown, [list]: [...shown] } });
}

/** In a show that was agreed to repeat puzzles, the first repeat begins the list afresh. */
export function noteShown(list: string, puzzle: Puzzle, isRepeating: boolean): void {
  const shown = shownFrom(list);
  write(
    list,
    isRepeating && shown.has(hashOf(puzzle)) ? [hashOf(puzzle)] : shown.add(hashOf(puzzle)),
  );
}

export function wasShownIn(list: string): (puzzle: Puzzle) => boolean {
  const shown = shownFrom(list);
  return (puzzle) => shown.has(hashOf(puzzle));
}

export function forgetShown(list: string): void {
  const others = Object.entries(store.read()?.shown ?? {}).filter(([key]) => key !== list);
  store.write({ version: 1, shown: Object.fromEntries(others) });
}
