import * as z from 'zod/mini';
import { parseWith, seedFromText } from '../../../machines/kit';
import type { ListOrder, Puzzle } from '../../../machines/wheel';
import { createLocalStore } from '../../app/storage/local-store';

const storedSchema = z.object({
  version: z.literal(1),
  /** By list, a hash of each puzzle that this device has shown, the latest last. */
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

export function noteShown(list: string, puzzle: Puzzle): void {
  const shown = shownFrom(list);
  shown.delete(hashOf(puzzle));
  write(list, shown.add(hashOf(puzzle)));
}

export function countShown(list: string, puzzles: readonly Puzzle[]): number {
  const shown = shownFrom(list);
  return puzzles.filter((puzzle) => shown.has(hashOf(puzzle))).length;
}

export function forgetShown(list: string): void {
  const others = Object.entries(store.read()?.shown ?? {}).filter(([key]) => key !== list);
  store.write({ version: 1, shown: Object.fromEntries(others) });
}

/** Says which puzzles of a list have been shown. A list that is used up starts afresh. */
export function openHistory(
  list: string,
  puzzles: readonly Puzzle[],
  order: ListOrder,
): (puzzle: Puzzle) => boolean {
  let shown = shownFrom(list);
  const wasShown = (puzzle: Puzzle): boolean => shown.has(hashOf(puzzle));
  if (puzzles.every(wasShown)) {
    // The last game may have run over the end of the list, and on into its beginning.
    const hashes = puzzles.map(hashOf);
    const next = (hashes.indexOf([...shown].at(-1) ?? NaN) + 1) % hashes.length;
    shown = new Set(order === 'inOrder' ? hashes.slice(0, next) : []);
    write(list, shown);
  }
  return wasShown;
}
