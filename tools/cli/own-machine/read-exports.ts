/* The process in which `read.ts` runs somebody's module. It answers one question. */
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { createCatalogue, nameOfExport, pickMachine } from '../../../machines/chart';
import type { Chart, ModuleFacts } from '../../../machines/chart';
import { messageOf } from '../../../machines/kit';

export interface Question {
  readonly file: string;
  readonly bundle: string;
  readonly facts: ModuleFacts;
}

export type Answer = { readonly chart: Chart } | { readonly problem: string };

/** The innermost line of the stack that is in the person's own code. */
function placeOf(error: unknown): string {
  const frames = String(Object(error).stack).matchAll(/^\s+at (?:.*\()?(.+):(\d+):\d+\)?$/gm);
  const [, path, line] =
    [...frames].find(
      ([, each = '']) => !/node_modules|^node:|read-exports|module\.mjs/.test(each),
    ) ?? [];
  return path
    ? ` (${relative('.', path.startsWith('file:') ? fileURLToPath(path) : path)}, line ${line})`
    : '';
}

async function answer({ file, bundle, facts }: Question): Promise<Answer> {
  let exported: object;
  try {
    ({ exported } = await import(/* @vite-ignore */ pathToFileURL(bundle).href));
  } catch (error) {
    const thrown = error instanceof Error ? error.message : format(error);
    return {
      problem: `it threw as it loaded: ${thrown.replace(/\s*\n\s*/g, ' ')}${placeOf(error)}`,
    };
  }
  try {
    const { name, machine } = pickMachine(exported, facts);
    return { chart: createCatalogue(machine, nameOfExport(name, file)).root };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

process.setSourceMapsEnabled(true);
// An actor that the module starts for itself may fail, which is nothing to its chart.
process.on('uncaughtException', () => undefined);
process.on(
  'message',
  (question: Question) => void answer(question).then((said) => process.send?.(said)),
);
process.on('disconnect', () => process.exit());
