import type { Command } from 'commander';
import {
  countOf,
  decodeList,
  describeSkippedLine,
  faultOf,
  MAX_LIST_BYTES,
  readList,
} from '../../machines/wheel';
import { readBytes } from './files';
import { printResult } from './output';

const PUZZLES_SHOWN = 5;

function checkPuzzles(file: string, _options: unknown, command: Command): void {
  const reading = readList(decodeList(readBytes(file, MAX_LIST_BYTES), file), file);
  const fault = faultOf(reading, file);
  if (fault) {
    throw fault;
  }
  const { puzzles, skipped } = reading;
  const unshown = puzzles.length - PUZZLES_SHOWN;
  printResult(
    command,
    {
      puzzles: puzzles.map(({ category, answer }) => ({ category, text: answer })),
      skipped: skipped.map(({ line, reason }) => ({ line, reason })),
    },
    [
      `${countOf(puzzles.length, 'puzzle')} can be played:`,
      ...puzzles.slice(0, PUZZLES_SHOWN).map(({ category, answer }) => `  ${category}: ${answer}`),
      ...(unshown > 0 ? [`  and ${countOf(unshown, 'other')}`] : []),
      skipped.length > 0 ? `${countOf(skipped.length, 'row')} skipped:` : 'No row was skipped.',
      ...skipped.map((row) => `  ${describeSkippedLine(row)}`),
    ].join('\n'),
  );
}

export function addCheckPuzzles(check: Command): void {
  check
    .command('puzzles')
    .description('check a Wheel Of Town puzzle list')
    .argument('<file>', 'a list, as CSV, TSV, JSON or plain lines')
    .action(checkPuzzles);
}
