import type { Node } from 'jsonc-parser';
import { ContentError } from '../kit';
import {
  createLineFinder,
  isBranch,
  itemsOf,
  parseJsonTree,
  propertiesOf,
  textOf,
} from './json-tree';
import type { Property } from './json-tree';
import { ROWS_SAMPLED } from './rows';
import type { Table } from './rows';
import { isKnownCategory, rankAs } from './vocabulary';

interface Entry {
  readonly node: Node;
  readonly cells: readonly string[];
  /** Set if its keys say nothing of what its cells are. */
  readonly keys?: readonly string[];
}

/** Lists that stand beside the puzzles, and are not puzzles. */
const ASIDE = /^(categor(y|ies)|tags|authors?|topics|themes|columns|fields|headers?|meta(data)?)$/i;
/** Keys that say what a list is, and so do not name a category. */
const HOLDER =
  /^(puzzles?|answers|solutions|items|data|list|entries|rows|records|results|values)$/i;

const valueAt = (node: Node, key: RegExp): Node | undefined =>
  propertiesOf(node).find((property) => key.test(property.key))?.value;
const nameOf = (node: Node): string => textOf(valueAt(node, /^(name|title)$/i));

/** Finds the entries of a tree. Its keys are few and come often, so each is looked up once. */
function createEntryFinder(): (node: Node) => Entry[] {
  const ranks = new Map<string, { puzzle: number; category: number }>();

  function field(node: Node, role: 'puzzle' | 'category'): Node | undefined {
    const ranked = propertiesOf(node).flatMap(({ key, value }) => {
      const rank = ranks.get(key) ?? {
        puzzle: rankAs('puzzle', key),
        category: rankAs('category', key),
      };
      ranks.set(key, rank);
      const isUsable = role === 'puzzle' ? !isBranch(value) : value.type !== 'array';
      // `"puzzle": 7` beside an answer only numbers it.
      const demotion = value.type === 'number' ? 100 : 0;
      return rank[role] >= 0 && isUsable ? { value, rank: rank[role] + demotion } : [];
    });
    return ranked.sort((one, other) => one.rank - other.rank)[0]?.value;
  }

  function categoryOf(node: Node): string {
    const category = field(node, 'category');
    return category?.type === 'object' ? nameOf(category) : textOf(category);
  }

  const isRecord = (node: Node): boolean => field(node, 'puzzle') !== undefined;

  function inList(list: Node, category: string): Entry[] {
    const hasRecords = itemsOf(list).some(isRecord);
    return itemsOf(list).flatMap((item) => {
      const puzzle = field(item, 'puzzle');
      if (item.type === 'array') {
        return { node: item, cells: itemsOf(item).map(textOf) };
      }
      if (item.type === 'object' && !puzzle && !hasRecords) {
        const inner = inObject(item, categoryOf(item) || nameOf(item) || category, false);
        return inner.length > 0 ? inner : withUnknownKeys(item, category);
      }
      const node = puzzle ?? item;
      return { node, cells: [textOf(node), categoryOf(item) || category] };
    });
  }

  function inObject(object: Node, category: string, areKeysCategories: boolean): Entry[] {
    const branches = propertiesOf(object).filter(({ value }) => isBranch(value));
    const under = ({ key, value }: Property, name: string): Entry[] =>
      value.type === 'array'
        ? inList(value, name)
        : inObject(value, categoryOf(value) || name, /^categories$/i.test(key));

    const holder = branches.find(({ key }) => /^puzzles$/i.test(key));
    const candidates = branches.filter(
      ({ key, value }) =>
        !ASIDE.test(key) ||
        (/^(categories|topics|themes)$/i.test(key) && (value.children ?? []).some(holdsBranch)),
    );
    const chosen = holder ?? candidates.find(({ key }) => HOLDER.test(key));
    if (chosen) {
      return under(chosen, category);
    }
    const withRecords = candidates.filter(({ value }) => itemsOf(value).some(isRecord));
    const lists = withRecords.length > 0 ? withRecords : candidates;
    return lists.flatMap((list) => {
      const isNamed =
        areKeysCategories ||
        lists.length > 1 ||
        (isKnownCategory(list.key) && rankAs('puzzle', list.key) < 0);
      return under(list, isNamed && !ASIDE.test(list.key) ? list.key : category);
    });
  }

  return (root) => {
    if (root.type === 'array') {
      return inList(root, '');
    }
    const entries = inObject(root, categoryOf(root), false);
    const lone = field(root, 'puzzle');
    return entries.length === 0 && lone
      ? [{ node: lone, cells: [textOf(lone), categoryOf(root)] }]
      : entries;
  };
}

const plainProperties = (node: Node): Property[] =>
  propertiesOf(node).filter(({ value }) => textOf(value) !== '');

/** An object whose columns must be told apart by what they hold. */
function withUnknownKeys(node: Node, category: string): Entry {
  const properties = plainProperties(node);
  return {
    node,
    keys: [...properties.map(({ key }) => key), ...(category ? ['category'] : [])],
    cells: [...properties.map(({ value }) => textOf(value)), category],
  };
}

/** As in `{ "perro": "dog", "gato": "cat" }`, which may stand under one key. */
function pairsIn(node: Node): Entry[] {
  const [inner] = propertiesOf(node).filter(({ value }) => value.type === 'object');
  const properties = propertiesOf(node).filter(({ value }) => value.type === 'string');
  if (inner) {
    return pairsIn(inner.value);
  }
  return properties.length > 1
    ? properties.map(({ key, value }) => ({ node: value, cells: [key, textOf(value)] }))
    : [];
}

function holdsBranch(node: Node): boolean {
  return node.type === 'property' ? (node.children ?? []).some(isBranch) : isBranch(node);
}

/** The lines around a block of Markdown, as a chat or a forum gives it. */
const FENCE = /^```\w* *$/gm;

/** A plain line may begin with a bracket too, as in `[Draft] Quiz night`. */
export const isJson = (text: string): boolean =>
  /^\s*((\/\/|```).*\n\s*)*(\{|\[\s*(["'{[\]/]|-?\d+\s*[,\]]|null|$))/.test(text);

export interface JsonTable extends Table {
  readonly settings: Record<string, string>;
}

/** Reads lists of strings, objects or rows: bare, under a key, or grouped by category. */
export function readJson(source: string, file: string): JsonTable {
  const text = source.replace(FENCE, '');
  const root = parseJsonTree(text, file);
  const listed = createEntryFinder()(root);
  const entries = listed.length > 0 ? listed : pairsIn(root);
  if (entries.length === 0) {
    throw new ContentError(file, ['its JSON holds no list of strings, rows or objects']);
  }
  const lineOf = createLineFinder(text);
  const labels = [...new Set(entries.slice(0, ROWS_SAMPLED).flatMap(({ keys = [] }) => keys))];
  const rows = entries.map(({ node, cells, keys }) => ({
    line: lineOf(node),
    cells: keys ? labels.map((label) => cells[keys.indexOf(label)] ?? '') : cells,
    isAfterBlank: false,
  }));
  if (listed.length === 0) {
    return { rows, labels, settings: {} };
  }
  const settings = Object.fromEntries(
    plainProperties(root).map(({ key, value }) => [key.toLowerCase(), textOf(value)]),
  );
  if (labels.length > 0) {
    return { rows, labels, settings };
  }
  const areRows = entries.every(({ node }) => node.type === 'array');
  return { rows, settings, columns: areRows ? undefined : { puzzle: 0, category: 1 } };
}
