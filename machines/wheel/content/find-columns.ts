import { isFilled, shareOf } from './grid';
import type { Columns, GridRow } from './grid';
import { isKnownCategory, isWordy, rankAs } from './vocabulary';
import type { Role } from './vocabulary';

const ROWS_SAMPLED = 400;
/** A column repeats when at most this share of its cells is new. */
const REPEATING = 0.75;

export interface Profile {
  readonly index: number;
  /** The share of its cells that name a well-known category. */
  readonly known: number;
  /** The share of its cells that differ from all before them. */
  readonly variety: number;
}

/** The columns that hold words, from left to right. */
export function wordyColumns(rows: readonly GridRow[]): Profile[] {
  const stride = Math.ceil(rows.length / ROWS_SAMPLED);
  const sample = rows.filter((_, index) => index % stride === 0);
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => index).flatMap((index) => {
    const cells = sample.map((row) => row.cells[index]?.trim() ?? '').filter(isFilled);
    if (shareOf(cells, isWordy) < 0.4) {
      return [];
    }
    const variety = new Set(cells.map((cell) => cell.toLowerCase())).size / cells.length;
    return { index, known: shareOf(cells, isKnownCategory), variety };
  });
}

export const namesCategories = ({ known }: Profile): boolean => known >= 0.5;
export const repeats = ({ variety }: Profile): boolean => variety <= REPEATING;

function guessPuzzles(profiles: readonly Profile[]): Profile | undefined {
  const candidates = profiles.filter((profile) => !namesCategories(profile));
  const [first = profiles[0]] = candidates;
  return candidates.find((profile) => !repeats(profile)) ?? mostVaried(candidates) ?? first;
}

function mostVaried(profiles: readonly Profile[]): Profile | undefined {
  return profiles.toSorted((one, other) => other.variety - one.variety)[0];
}

/** The columns that a header gives this role, the surest first. */
function headed(role: Role, header: GridRow | undefined): number[] {
  return (header?.cells ?? [])
    .map((cell, index) => ({ index, rank: rankAs(role, cell) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map(({ index }) => index);
}

/** By the header where it says. Otherwise the puzzle comes first, unless that column repeats. */
export function findColumns(rows: readonly GridRow[], header?: GridRow): Columns {
  const profiles = wordyColumns(rows);
  const named = headed('puzzle', header);
  const [namedCategory] = headed('category', header);
  const puzzle =
    // A column called "Puzzle" may only number them, beside one called "Answer".
    named.find((index) => profiles.some((profile) => profile.index === index)) ??
    named[0] ??
    guessPuzzles(profiles.filter(({ index }) => index !== namedCategory))?.index ??
    0;
  const others = profiles.filter(({ index }) => index !== puzzle);
  const guess =
    others.find(namesCategories) ?? (header ? undefined : (others.find(repeats) ?? others[0]));
  const category = namedCategory ?? guess?.index ?? null;
  return { puzzle, category: category === puzzle ? null : category };
}
