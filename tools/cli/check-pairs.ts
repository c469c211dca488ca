import type { Command } from 'commander';
import { ContentError, counted } from '../../machines/kit';
import { describeDoubt, MAX_LIST_BYTES } from '../../machines/lists';
import { readPairs, sortRows } from '../../machines/witch';
import { readBytes } from './files';
import { printResult } from './output';

const PAIRS_SHOWN = 5;
const NO_PAIR = 'no line has two sides; part them with a tab, a comma, a dash or an equals sign';

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

async function checkPairs(file: string, _options: unknown, command: Command): Promise<void> {
  const reading = await readPairs(new Blob([readBytes(file, MAX_LIST_BYTES)]), file);
  const rows = sortRows(reading.rows);
  const pairs = rows.filter(({ reason }) => !reason).map(({ left, right }) => ({ left, right }));
  if (pairs.length === 0) {
    throw new ContentError(file, [NO_PAIR]);
  }
  const skipped = rows.filter(({ reason }) => reason).map(({ line, reason }) => ({ line, reason }));
  const passedOver = reading.passedOver.map(({ line, whole, as }) => ({ line, text: whole, as }));
  const doubts = reading.doubts.map(describeDoubt);
  const unshown = pairs.length - PAIRS_SHOWN;
  printResult(
    command,
    { pairs, skipped, passedOver, doubts },
    [
      ...section(`${counted(pairs.length, 'pair')} can be played:`, [
        ...pairs.slice(0, PAIRS_SHOWN).map(({ left, right }) => `${left} = ${right}`),
        ...(unshown > 0 ? [`and ${counted(unshown, 'other')}`] : []),
      ]),
      skipped.length > 0 ? `${counted(skipped.length, 'row')} skipped:` : 'No row was skipped.',
      ...skipped.map(({ line, reason }) => `  line ${line}: ${reason}`),
      ...section(
        'Passed over:',
        passedOver.map(({ line, text, as }) => `line ${line}, as a ${as}: ${text}`),
      ),
      ...section('Doubts, which the game’s preview lets you settle:', doubts),
    ].join('\n'),
  );
}

export function addCheckPairs(check: Command): void {
  check
    .command('pairs')
    .description('check a two-column list for the memory game')
    .argument('<file>', 'a list, as a workbook (.xlsx), CSV, JSON or plain lines')
    .action(checkPairs);
}
