/* What `check puzzles` and `check pairs` both say of a list. */
import type { Command } from 'commander';
import { counted } from '../../machines/kit';
import { describeDoubt } from '../../machines/lists';
import type { Reading } from '../../machines/lists';
import { printResult } from './output';

const ROWS_SHOWN = 5;

export interface ListReport {
  /** The keys that begin the JSON. */
  readonly found: object;
  readonly heading: string;
  /** One line for each row that can be played. */
  readonly playable: readonly string[];
  readonly skipped: readonly { readonly line?: number; readonly reason?: string }[];
  readonly reading: Pick<Reading, 'passedOver' | 'doubts'>;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

export function printListReport(command: Command, report: ListReport): void {
  const { found, heading, playable, skipped, reading } = report;
  const passedOver = reading.passedOver.map(({ line, whole, as }) => ({ line, text: whole, as }));
  const doubts = reading.doubts.map(describeDoubt);
  const unshown = playable.length - ROWS_SHOWN;
  printResult(
    command,
    { ...found, skipped, passedOver, doubts },
    [
      ...section(heading, [
        ...playable.slice(0, ROWS_SHOWN),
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
