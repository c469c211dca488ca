import { isPicture } from './setup';
import { award, hasNaming, turnedPair } from './table';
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
  const seen = [...table.seen.filter((other) => other !== square), square];
  return { ...table, turned: [...table.turned, square], seen, gain: 0 };
}

/** A bot's mistakes are nothing for a person to practise. */
function noteMiss(table: Table, pair: number): Table {
  return table.setup.bots?.[table.seat]
    ? table
    : { ...table, missed: including(table.missed, pair) };
}

/** Where no name is asked, a pair is missed by passing over a twin that has already been shown. */
export function scoreMismatch(table: Table): Table {
  const scored = award(table, table.setup.points.mismatch);
  const [pair] = table.turned.map((square) => table.tiles[square]);
  const wasTwinShown = table.seen.filter((square) => table.tiles[square] === pair).length === 2;
  return !hasNaming(table) && wasTwinShown && isPicture(pair) ? noteMiss(scored, pair) : scored;
}

export function scoreMatch(table: Table): Table {
  const pair = askedPair(table);
  const points = table.everMatched.includes(pair) ? 0 : table.setup.points.match;
  return { ...award(table, points), everMatched: including(table.everMatched, pair) };
}

/** The place in the list of the name that is being asked for. */
export function askedName(table: Table): number | null {
  return table.setup.pairs[askedPair(table)]?.name ?? null;
}

export function finishPair(table: Table): Table {
  const pair = askedPair(table);
  const { firstName, laterName } = table.setup.points;
  const worth = table.everMisnamed.includes(pair) ? laterName : firstName;
  return {
    ...award(table, table.everNamed.includes(pair) ? 0 : worth),
    finished: [...table.finished, pair],
    everNamed: including(table.everNamed, pair),
    finders: table.finders.with(pair, table.finders[pair] ?? table.seat),
  };
}

export function scoreWrongName(table: Table): Table {
  return {
    ...noteMiss(award(table, table.setup.points.wrongName), askedPair(table)),
    everMisnamed: including(table.everMisnamed, askedPair(table)),
  };
}
