/* Questions about a file of JavaScript or TypeScript, which is parsed and never run. */
import type { SyntaxNode, Tree } from '@lezer/common';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

export interface Spot {
  readonly file: SourceFile;
  readonly node: SyntaxNode;
}

export interface Token {
  readonly text: string;
  /** Such as `keyword` or `string`. It may be empty. */
  readonly kind: string;
}

/** Stately's editor writes a whole layout into one comment. */
const LONGEST_TOKEN = 300;

const trees = new WeakMap<SourceFile, Tree>();

function treeOf(file: SourceFile): Tree {
  const dialect = /\.[mc]?ts$/.test(file.path) ? 'ts' : 'ts jsx';
  const tree = trees.get(file) ?? parser.configure({ dialect }).parse(file.text);
  trees.set(file, tree);
  return tree;
}

export const textOf = ({ file, node }: Spot): string => file.text.slice(node.from, node.to);

/** The nodes of one kind in a file or in a part of it, outer ones first. */
export function findAll(file: SourceFile, kind: string, within = treeOf(file).topNode): Spot[] {
  const found: Spot[] = [];
  within.cursor().iterate(({ name, node }) => void (name === kind && found.push({ file, node })));
  return found;
}

export function keyOf({ file, node }: Spot): string | undefined {
  const key = node.name === 'Property' ? node.firstChild : null;
  return key ? textOf({ file, node: key }).replace(/^['"`]|['"`]$/g, '') : undefined;
}

/** Of `{ a }`, the value is the name itself. */
export function valueOf({ file, node }: Spot): Spot {
  return { file, node: node.lastChild ?? node };
}

export function propertiesOf({ file, node }: Spot): Spot[] {
  return node.getChildren('Property').map((property) => ({ file, node: property }));
}

/** The first variable or function of this name at the top of a file, or else anywhere in one. */
export function declarationOf(name: string, files: readonly SourceFile[]): Spot | undefined {
  for (const file of files.filter(({ text }) => text.includes(name))) {
    const declarations = findAll(file, 'VariableDefinition').flatMap((each) => {
      const { parent } = each.node;
      return textOf(each) === name && parent && /^(Variable|Function)Declaration$/.test(parent.name)
        ? parent
        : [];
    });
    const node =
      declarations.find(({ parent }) => /^(Script|ExportDeclaration)$/.test(parent?.name ?? '')) ??
      declarations[0];
    if (node) {
      return { file, node };
    }
  }
  return undefined;
}

export function tokensByLine(file: SourceFile): Token[][] {
  const lines: Token[][] = [[]];
  highlightCode(
    file.text,
    treeOf(file),
    classHighlighter,
    (text, classes) =>
      lines.at(-1)?.push({
        text: text.length > LONGEST_TOKEN ? `${text.slice(0, LONGEST_TOKEN / 4)}…` : text,
        kind: /tok-([a-z]+)/.exec(classes)?.[1] ?? '',
      }),
    () => lines.push([]),
  );
  return lines;
}
