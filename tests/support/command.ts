import { spawnSync } from 'node:child_process';

/** What Node needs to run the `statecade` command from its source. */
export const COMMAND = ['--import', 'tsx', 'tools/cli/main.ts'];

export function statecade(args: string[], input?: string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...args], {
    encoding: 'utf8',
    input,
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}
