import type { Command } from 'commander';

/** Prints a command's result: as one JSON value under `--json`, and otherwise for people. */
export function printResult(command: Command, json: unknown, text: string): void {
  console.log(command.optsWithGlobals().json ? JSON.stringify(json) : text);
}
