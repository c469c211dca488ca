import { parseTree } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { checkValueCount, ContentError, parseJson } from '../kit';

export interface Property {
  readonly key: string;
  readonly value: Node;
}

function treeOf(text: string, file: string): Node | undefined {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true });
    return errors.length === 0 ? root : undefined;
  } catch {
    throw new ContentError(file, ['its JSON is nested too deeply to be a list']);
  }
}

/** JSON with the place of every value. Comments, last commas and one object a line are allowed. */
export function parseJsonTree(text: string, file: string): Node {
  checkValueCount(text, file);
  // The commas take the place of line ends, and the bracket of the space, so that no offset moves.
  const asList = (): string => `[${text.replace(/\}\n(?=\s*\{)/g, '},')}\n]`;
  const root = treeOf(` ${text}`, file) ?? (/\}\n\s*\{/.test(text) && treeOf(asList(), file));
  if (!root) {
    // It words the mistake as every other reader does.
    parseJson(text, file);
    throw new ContentError(file, ['it is not valid JSON']);
  }
  return root;
}

/** Finds the line of each value in the tree of `text`. */
export function createLineFinder(text: string): (node: Node) => number {
  let [line, lineEnd] = [1, text.indexOf('\n')];
  let lastOffset = 0;
  return (node) => {
    const offset = node.offset - 1;
    if (offset < lastOffset) {
      [line, lineEnd] = [1, text.indexOf('\n')];
    }
    lastOffset = offset;
    while (lineEnd >= 0 && lineEnd < offset) {
      [line, lineEnd] = [line + 1, text.indexOf('\n', lineEnd + 1)];
    }
    return line;
  };
}

export function propertiesOf(node: Node): Property[] {
  return (node.type === 'object' ? (node.children ?? []) : []).flatMap(({ children = [] }) => {
    const [key, value] = children;
    return key && value ? { key: String(key.value), value } : [];
  });
}

export const itemsOf = (node: Node): Node[] => (node.type === 'array' ? (node.children ?? []) : []);

export const isBranch = ({ type }: Node): boolean => type === 'array' || type === 'object';

export function textOf(node: Node | undefined): string {
  return node?.type === 'string' || node?.type === 'number' ? String(node.value) : '';
}
