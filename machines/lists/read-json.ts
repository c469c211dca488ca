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
import { MOST_COLUMNS, ROWS_SAMPLED } from './rows';
import type { Table } from './rows';
import { isHeading, isKnownCategory, namesGroup, rankAs } from './vocabulary';

interface Item {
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
function createItemFinder(): (node: Node) => Item[] {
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

  /** What a list says of all of its puzzles. Its description is no category. */
  const groupOf = (node: Node): string =>
    propertiesOf(node).some(({ key }) => namesGroup(key)) ? categoryOf(node) : '';

  const isRecord = (node: Node): boolean => field(node, 'puzzle') !== undefined;

  function recordIn(item: Node, category: string): Item {
    const node = field(item, 'puzzle') ?? item;
    return { node, cells: [textOf(node), categoryOf(item) || category] };
  }

  function inList(list: Node, category: string): Item[] {
    const hasRecords = itemsOf(list).some(isRecord);
    return itemsOf(list).flatMap((item) => {
      const puzzle = field(item, 'puzzle');
      if (item.type === 'array') {
        return { node: item, cells: itemsOf(item).map(textOf) };
      }
      if (item.type === 'object' && !puzzle && !hasRecords) {
        const inner = inObject(item, groupOf(item) || nameOf(item) || category, false);
        return inner.length > 0 ? inner : withUnknownKeys(item, category);
      }
      return recordIn(item, category);
    });
  }

  function inObject(object: Node, category: string, areKeysCategories: boolean): Item[] {
    const branches = propertiesOf(object).filter(({ value }) => isBranch(value));
    const under = ({ key, value }: Property, name: string): Item[] =>
      value.type === 'array'
        ? inList(value, name)
        : inObject(value, groupOf(value) || name, /^categories$/i.test(key));

    // Records under keys of their own, as in `{ "1": { "puzzle": "Big Ben" }, "2": … }`.
    if (branches.length > 1 && branches.every(({ value }) => isRecord(value))) {
      return branches.map(({ value }) => recordIn(value, category));
    }
    const holder = branches.find(({ key }) => /^puzzles$/i.test(key));
    const candidates = branches.filter(
      ({ key, value }) =>
        !ASIDE.test(key) ||
        (/^(categories|topics|themes)$/i.test(key) && (value.children ?? []).some(holdsBranch)),
    );
    const areAllWords =
      candidates.length > 1 &&
      candidates.every(({ value }) => itemsOf(value)[0]?.type === 'string');
    const chosen =
      holder ?? (areAllWords ? undefined : candidates.find(({ key }) => HOLDER.test(key)));
    if (chosen) {
      return under(chosen, category);
    }
    return candidates.flatMap((list) => {
      const isNamed =
        areKeysCategories ||
        candidates.length > 1 ||
        ((isKnownCategory(list.key) || /^\p{Lu}/u.test(list.key)) &&
          rankAs('puzzle', list.key) < 0);
      return under(list, isNamed && !ASIDE.test(list.key) ? list.key : category);
    });
  }

  return (root) => {
    if (root.type === 'array') {
      return inList(root, '');
    }
    const entries = inObject(root, groupOf(root), false);
    const lone = field(root, 'puzzle');
    return entries.length === 0 && lone && propertiesOf(root).every(({ key }) => isHeading(key))
      ? [{ node: lone, cells: [textOf(lone), categoryOf(root)] }]
      : entries;
  };
}

const plainProperties = (node: Node): Property[] =>
  propertiesOf(node).filter(({ value }) => textOf(value) !== '');

/** An object whose columns must be told apart by what they hold. */
function withUnknownKeys(node: Node, category: string): Item {
  const properties = plainProperties(node).slice(0, MOST_COLUMNS);
  return {
    node,
    keys: [...properties.map(({ key }) => key), ...(category ? ['category'] : [])],
    cells: [...properties.map(({ value }) => textOf(value)), category],
  };
}

/** As in `{ "perro": "dog", "gato": "cat" }`, which may stand under keys. A value may be `{ "definition": … }`. */
function pairsIn(object: Node): Item[] {
  const clueIn = (node: Node): Node | undefined =>
    propertiesOf(node).find(({ key }) => rankAs('category', key) > 1)?.value;
  const properties = propertiesOf(object);
  const inner = properties.filter(({ value }) => value.type === 'object');
  if (inner.length > 0 && !inner.every(({ value }) => clueIn(value))) {
    return inner.flatMap(({ value }) => pairsIn(value));
  }
  const pairs =
    inner.length > 0 ? inner : properties.filter(({ value }) => value.type === 'string');
  return pairs.map(({ key, value }) => ({
    node: value,
    cells: [key, textOf(clueIn(value) ?? value)],
  }));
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
  const listed = createItemFinder()(root);
  const entries = listed.length > 0 ? listed : pairsIn(root);
  if (entries.length === 0) {
    throw new ContentError(file, ['its JSON holds no list of strings, rows or objects']);
  }
  const lineOf = createLineFinder(text);
  const labels = [
    ...new Set(entries.slice(0, ROWS_SAMPLED).flatMap(({ keys = [] }) => keys)),
  ].slice(0, MOST_COLUMNS);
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
