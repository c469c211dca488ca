/* Compares a backup with what the device has, and says what to write. It touches nothing. */
import { dequal } from 'dequal';
import type { Keeping } from '../../../machines/shell';
import type { Item } from '../storage/database';
import { ADDRESSES, RECORDS, SUMMARIES } from '../storage/games';
import { glanceAt } from '../storage/local-store';
import type { Backup } from './backup-file';

export interface Merge {
  readonly items: Item[];
  readonly settings: Record<string, string>;
  /** The name of each thing that the two have, each in its own way. */
  readonly conflicts: string[];
  added: number;
  replaced: number;
}

/** A player thinks of these as parts of something else, so they are neither counted nor asked about. */
const PARTS = [ADDRESSES, 'pictures'];

const NOUNS: Partial<Record<string, string>> = {
  games: 'game',
  lists: 'list',
  themes: 'theme',
  scenarios: 'scenario',
};

const keyOf = (kind: string, id: string): string => `${kind} ${id}`;
const byKey = ({ items }: Backup): Map<string, Item> =>
  new Map(items.map((item) => [keyOf(item.kind, item.id), item]));

function nameOf({ kind, id, value }: Item): string {
  const { name, facts, draft } = Object(value);
  return `The ${NOUNS[kind] ?? 'unsaved work'} “${name || facts?.title || draft?.title || id}”`;
}

/** Whether the device's game has every move of the backup's. */
function isCovered(ours: unknown, theirs: unknown): boolean {
  const [our, their] = [ours, theirs].map((text) => glanceAt(String(text)));
  const [ourMoves, theirMoves] = [our?.moves, their?.moves].map((moves) =>
    Array.isArray(moves) ? moves.map(({ move }) => move) : [],
  );
  return (
    ours === theirs ||
    (our?.seed === their?.seed && dequal(ourMoves?.slice(0, theirMoves?.length), theirMoves))
  );
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** One value, with the fields that only the other has: best scores on other levels, say. */
function filledIn(value: unknown, other: unknown): unknown {
  if (!isObject(value) || !isObject(other) || value.version !== other.version) {
    return value;
  }
  const own = Object.entries(value).map(([key, each]) => [key, filledIn(each, other[key])]);
  return { ...other, ...Object.fromEntries(own) };
}

function mergeSettings(merge: Merge, device: Backup, backup: Backup, keeping: Keeping): void {
  let isInConflict = false;
  for (const [key, theirText] of Object.entries(backup.settings)) {
    const ourText = device.settings[key];
    if (ourText === undefined) {
      merge.settings[key] = theirText;
    } else if (ourText !== theirText) {
      const [ours, theirs] = [glanceAt(ourText), glanceAt(theirText)];
      const [oursFirst, theirsFirst] = [filledIn(ours, theirs), filledIn(theirs, ours)];
      const merged = keeping === 'backup' ? theirsFirst : oursFirst;
      isInConflict ||= !dequal(oursFirst, theirsFirst);
      Object.assign(merge.settings, dequal(merged, ours) ? {} : { [key]: JSON.stringify(merged) });
    }
  }
  if (isInConflict) {
    merge.conflicts.push('Settings or best scores');
    merge.replaced += Number(keeping === 'backup');
  }
}

export function planMerge(device: Backup, backup: Backup, keeping: Keeping): Merge {
  const merge: Merge = { items: [], settings: {}, conflicts: [], added: 0, replaced: 0 };
  const [ours, theirs] = [byKey(device), byKey(backup)];

  /** Whether the device has it under this id. Undefined if it has nothing there. */
  function isOnDevice({ kind, id, value }: Item, ourId: string): boolean | undefined {
    const our = ours.get(keyOf(kind, ourId));
    if (our && kind === SUMMARIES) {
      return isCovered(
        ours.get(keyOf(RECORDS, ourId))?.value,
        theirs.get(keyOf(RECORDS, id))?.value,
      );
    }
    return our && (PARTS.includes(kind) || dequal(our.value, value));
  }

  function write(item: Item, id: string): void {
    const record = item.kind === SUMMARIES ? theirs.get(keyOf(RECORDS, item.id)) : undefined;
    merge.items.push({ ...item, id }, ...(record ? [{ ...record, id }] : []));
  }

  for (const item of backup.items.filter(({ kind }) => kind !== RECORDS)) {
    // An earlier restore may have kept both already, as `id-2`.
    let [id, number] = [item.id, 1];
    while (isOnDevice(item, id) === false) {
      id = `${item.id}-${++number}`;
    }
    const isConflict = id !== item.id;
    if (isOnDevice(item, id)) {
      continue;
    }
    merge.conflicts.push(...(isConflict ? [nameOf(item)] : []));
    if (!isConflict || keeping === 'both') {
      write(item, id);
      merge.added += Number(!PARTS.includes(item.kind));
    } else if (keeping === 'backup') {
      write(item, item.id);
      merge.replaced += 1;
    }
  }
  mergeSettings(merge, device, backup, keeping);
  return merge;
}
