import type { Plugin } from 'vite';

/** One deliberate fault in a guard, a target or a rule. `from` must occur exactly once in the file. */
export interface Break {
  readonly file: string;
  readonly from: string;
  readonly to: string;
}

/** Makes the fault as the file is loaded, so that nothing on disk changes. */
export function breaking({ file, from, to }: Break): Plugin {
  return {
    name: 'breaking',
    enforce: 'pre',
    transform: (source, id) =>
      id.endsWith(`/${file}`) ? source.replace(from, () => to) : undefined,
  };
}
