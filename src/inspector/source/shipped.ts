import type { SourceFile } from '../../../machines/inspector';

const TEXTS = import.meta.glob<string>(
  ['../../../machines/**/*.{machine,setup}.ts', '../../../machines/*/{charts,flows}/*.ts'],
  { eager: true, query: '?raw', import: 'default' },
);

/** The files that our own charts are written in. */
export const SOURCES: readonly SourceFile[] = Object.entries(TEXTS).map(([path, text]) => ({
  path: path.replaceAll('../', ''),
  text,
}));
