/* The usual mixes of terrains, tokens and harbours, and how to bring any list to a wanted length. */
import type { TOKENS } from '../rules/board/board';
import type { HarbourType, Terrain } from '../rules/vocabulary';

export type Token = (typeof TOKENS)[number];

/** The share of each kind. Of two that are equally short, the earlier is added. */
export type Mix<Kind> = readonly (readonly [kind: Kind, share: number])[];

export const TOKEN_MIX: Mix<Token> = [
  [9, 2],
  [4, 2],
  [6, 2],
  [11, 2],
  [5, 2],
  [10, 2],
  [8, 2],
  [3, 2],
  [12, 1],
  [2, 1],
];

export const FOG_MIX: Mix<Terrain> = [
  ['wheat', 2],
  ['gold', 2],
  ['ore', 2],
  ['sea', 2],
  ['brick', 2],
  ['wood', 2],
  ['sheep', 2],
];

export const HARBOUR_MIX: Mix<HarbourType> = [
  ['3:1', 4],
  ['wheat', 1],
  ['wood', 1],
  ['ore', 1],
  ['sheep', 1],
  ['brick', 1],
];

export const countOf = <Kind>(items: readonly Kind[], kind: Kind): number =>
  items.filter((item) => item === kind).length;

/** The first of the items that score least. */
export function leastBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) < score(best) ? item : best));
}

/** Adds what the list is shortest of, or takes what it has most of, and leaves the rest as it is. */
export function fitted<Kind>(items: readonly Kind[], length: number, mix: Mix<Kind>): Kind[] {
  const shares = new Map(mix);
  const list = [...items];
  const fullness = (kind: Kind, change: number): number =>
    (countOf(list, kind) + change) / (shares.get(kind) ?? 1);
  while (list.length < length) {
    list.push(leastBy([...shares.keys()], (kind) => fullness(kind, 0.5)));
  }
  while (list.length > length) {
    const kind = leastBy(list.toReversed(), (each) => -fullness(each, -0.5));
    list.splice(list.lastIndexOf(kind), 1);
  }
  return list;
}

export function tally<Kind extends string>(items: readonly Kind[]): Partial<Record<Kind, number>> {
  const counts: Partial<Record<Kind, number>> = {};
  for (const item of items) {
    counts[item] = (counts[item] ?? 0) + 1;
  }
  return counts;
}

export const inOrder = (tokens: readonly Token[]): Token[] =>
  tokens.toSorted((one, other) => one - other);
