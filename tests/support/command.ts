import { spawnSync } from 'node:child_process';

/** What Node needs to run the `statecade` command, which `build-command.ts` has bundled. */
export const COMMAND = ['tools/cli/statecade.js'];

export function statecade(args: string[], input?: string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...args], {
    encoding: 'utf8',
    input,
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}
