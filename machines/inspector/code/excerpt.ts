import type { AnyStateMachine } from 'xstate';
import { isMachine, nameOf } from '../../chart';
import { isBranch } from '../log/values';
import { findSource } from './find-source';
import { findPart, implementationOf } from './parts';
import type { Part } from './parts';
import { tokensByLine } from './syntax';
import type { SourceFile, Token } from './syntax';

const LINES_AROUND = 200;

export interface Line {
  readonly number: number;
  readonly tokens: readonly Token[];
  /** Whether it is of the part, and not of what surrounds it. */
  readonly isChosen: boolean;
}

export interface Excerpt {
  /** Null where there is no file, and the text was made from the running machine. */
  readonly path: string | null;
  readonly lines: readonly Line[];
}

/** A config or an implementation, much as it was written. */
function printed(value: unknown, indent = ''): string {
  if (isMachine(value)) {
    return `createMachine({ id: ${JSON.stringify(value.id)} })`;
  }
  if (typeof value === 'function') {
    const { type, assignment, collect, check } = Object(value);
    const argument = assignment ?? collect;
    const builtIn = argument
      ? `${String(type).replace('xstate.', '')}(${printed(argument, indent)})`
      : nameOf(value);
    return type || check ? builtIn : String(value);
  }
  if (!isBranch(value) || indent.length > 16) {
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
  }
  if (typeof value.getInitialSnapshot === 'function') {
    return printed(value.config, indent);
  }
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, child]) => {
    const label = isList ? '' : `${/^\w+$/.test(key) ? key : JSON.stringify(key)}: `;
    return `${inner}${label}${printed(child, inner)},\n`;
  });
  const inside = lines.length > 0 ? `\n${lines.join('')}${indent}` : '';
  return isList ? `[${inside}]` : `{${inside}}`;
}

function linesOf(file: SourceFile, from: number, to: number): Line[] {
  const [first = 1, last = 1] = [from, to].map((end) => file.text.slice(0, end).split('\n').length);
  return tokensByLine(file)
    .map((tokens, place) => ({
      number: place + 1,
      tokens,
      isChosen: place + 1 >= first && place < last,
    }))
    .slice(Math.max(0, first - LINES_AROUND), last + LINES_AROUND);
}

/** The source of a part of a machine. Undefined for a name that nothing defines. */
export function excerptOf(
  machine: AnyStateMachine,
  { id, reference }: Part,
  files: readonly SourceFile[],
): Excerpt | undefined {
  const place = findPart(machine, id);
  const value = reference ? implementationOf(machine, reference) : place?.node.config;
  if (!place || value === undefined) {
    return undefined;
  }
  const spot = findSource(files, place, reference);
  if (spot) {
    return { path: spot.file.path, lines: linesOf(spot.file, spot.node.from, spot.node.to) };
  }
  const text = `const ${(reference?.name ?? place.node.key).replace(/\W+/g, '_')} = ${printed(value)};`;
  return { path: null, lines: linesOf({ path: 'machine.ts', text }, 0, text.length) };
}
