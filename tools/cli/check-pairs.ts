import type { Command } from 'commander';
import { ContentError, counted } from '../../machines/kit';
import { MAX_LIST_BYTES } from '../../machines/lists';
import { readPairs, sortRows } from '../../machines/witch';
import { readBytes } from './files';
import { printListReport } from './list-report';

const NO_PAIR = 'no line has two sides; part them with a tab, a comma, a dash or an equals sign';

async function checkPairs(file: string, _options: unknown, command: Command): Promise<void> {
  const reading = await readPairs(new Blob([readBytes(file, MAX_LIST_BYTES)]), file);
  const rows = sortRows(reading.rows);
  const pairs = rows.filter(({ reason }) => !reason).map(({ left, right }) => ({ left, right }));
  if (pairs.length === 0) {
    throw new ContentError(file, [NO_PAIR]);
  }
  const skipped = rows.filter(({ reason }) => reason).map(({ line, reason }) => ({ line, reason }));
  printListReport(command, {
    found: { pairs },
    heading: `${counted(pairs.length, 'pair')} can be played:`,
    playable: pairs.map(({ left, right }) => `${left} = ${right}`),
    skipped,
    reading,
  });
}

export function addCheckPairs(check: Command): void {
  check
    .command('pairs')
    .description('check a two-column list for the memory game')
    .argument('<file>', 'a list, as a workbook (.xlsx), CSV, JSON or plain lines')
    .action(checkPairs);
}
