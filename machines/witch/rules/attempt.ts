import { award, turnedPair } from './table';
import type { Table } from './table';

function including(pairs: readonly number[], pair: number): readonly number[] {
  return pairs.includes(pair) ? pairs : [...pairs, pair];
}

function askedPair(table: Table): number {
  const pair = turnedPair(table);
  if (pair === undefined) {
    throw new Error('No pair is turned.');
  }
  return pair;
}

export function turnTile(table: Table, square: number): Table {
  return { ...table, turned: [...table.turned, square], gain: 0 };
}

export function scoreMatch(table: Table): Table {
  const pair = askedPair(table);
  const points = table.everMatched.includes(pair) ? 0 : table.setup.points.match;
  return { ...award(table, points), everMatched: including(table.everMatched, pair) };
}

export function isRightName(table: Table, name: number): boolean {
  return table.setup.pairs[askedPair(table)]?.name === name;
}

export function finishPair(table: Table): Table {
  const pair = askedPair(table);
  const { firstName, laterName } = table.setup.points;
  const worth = table.everMisnamed.includes(pair) ? laterName : firstName;
  return {
    ...award(table, table.everNamed.includes(pair) ? 0 : worth),
    finished: [...table.finished, pair],
    everNamed: including(table.everNamed, pair),
  };
}

export function scoreWrongName(table: Table): Table {
  return {
    ...award(table, table.setup.points.wrongName),
    everMisnamed: including(table.everMisnamed, askedPair(table)),
  };
}
