/* Compares a backup with what the device has, and says what to write. It touches nothing. */
import { dequal } from 'dequal';
import type { Keeping } from '../../../machines/shell';
import { compareResults, resultSchema } from '../records/results';
import type { Item } from '../storage/database';
import { ADDRESSES, goesOnFrom, RECORDS, SUMMARIES } from '../storage/games';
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

/** `behind` is a game that the backup has played further. */
type Standing = 'missing' | 'present' | 'behind' | 'different';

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
  const { name, facts, draft, files } = Object(value);
  // A theme's name is only its folder's.
  const [, config] = [...(files ?? [])].find(([path]) => /gameConfig\.json$/i.test(path)) ?? [];
  const { title } = glanceAt(new TextDecoder().decode(config));
  return `The ${NOUNS[kind] ?? 'unsaved work'} “${title || name || facts?.title || draft?.title || id}”`;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shownPart = (value: unknown): unknown =>
  isObject(value) ? { ...value, retired: null } : value;

/** A theme that takes another's place keeps the other's pictures out of sight, for the games that show them. */
function withFilesRetired(item: Item, replaced: Item | undefined): Item {
  const [before, after] = [Object(replaced?.value), Object(item.value)];
  if (!(before.files instanceof Map && after.files instanceof Map)) {
    return item;
  }
  const all = [...(before.retired ?? []), ...before.files, ...(after.retired ?? [])];
  const retired = new Map(all.filter(([path]) => !after.files.has(path)));
  return { ...item, value: { ...after, retired } };
}

/** One value, with the fields that only the other has. Of two results, it is the better. */
function filledIn(value: unknown, other: unknown): unknown {
  if (!isObject(value) || !isObject(other) || value.version !== other.version) {
    return value;
  }
  const [result, rival] = [value, other].map((each) => resultSchema.safeParse(each).data);
  if (result && rival) {
    return compareResults(rival, result) > 0 ? other : value;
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
    merge.conflicts.push('Settings');
    merge.replaced += Number(keeping === 'backup');
  }
}

export function planMerge(device: Backup, backup: Backup, keeping: Keeping): Merge {
  const merge: Merge = { items: [], settings: {}, conflicts: [], added: 0, replaced: 0 };
  const [ours, theirs] = [byKey(device), byKey(backup)];

  const textOf = (items: typeof ours, id: string): string =>
    String(items.get(keyOf(RECORDS, id))?.value);

  /** How what the device has under an id compares with an item of the backup. */
  function compare({ kind, id, value }: Item, ourId: string): Standing {
    const our = ours.get(keyOf(kind, ourId));
    if (!our) {
      return 'missing';
    }
    if (kind !== SUMMARIES) {
      return PARTS.includes(kind) || dequal(shownPart(our.value), shownPart(value))
        ? 'present'
        : 'different';
    }
    const [ourText, theirText] = [textOf(ours, ourId), textOf(theirs, id)];
    if (goesOnFrom(ourText, theirText)) {
      return 'present';
    }
    return goesOnFrom(theirText, ourText) ? 'behind' : 'different';
  }

  /** Its own id, or else that of a copy, as `id-2`. An earlier restore may have made that already. */
  function placeFor(item: Item): string {
    for (let number = 1; ; number += 1) {
      const id = number === 1 ? item.id : `${item.id}-${number}`;
      const standing = compare(item, id);
      const isAnothers = number > 1 && theirs.has(keyOf(item.kind, id));
      if (standing === 'present' || (standing !== 'different' && !isAnothers)) {
        return id;
      }
    }
  }

  function write(item: Item, id: string): void {
    const record = item.kind === SUMMARIES ? theirs.get(keyOf(RECORDS, item.id)) : undefined;
    merge.items.push({ ...item, id }, ...(record ? [{ ...record, id }] : []));
  }

  for (const item of backup.items.filter(({ kind }) => kind !== RECORDS)) {
    const id = placeFor(item);
    const isConflict = id !== item.id;
    if (compare(item, id) === 'present') {
      continue;
    }
    merge.conflicts.push(...(isConflict ? [nameOf(item)] : []));
    if (!isConflict || keeping === 'both') {
      write(item, id);
      merge.added += Number(!PARTS.includes(item.kind));
    } else if (keeping === 'backup') {
      write(withFilesRetired(item, ours.get(keyOf(item.kind, item.id))), item.id);
      merge.replaced += 1;
    }
  }
  mergeSettings(merge, device, backup, keeping);
  return merge;
}
