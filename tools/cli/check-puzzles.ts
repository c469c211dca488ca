import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { ContentError, counted } from '../../machines/kit';
import { describeDoubt, MAX_LIST_BYTES } from '../../machines/lists';
import {
  EMPTY_DRAFT,
  importList,
  isLanguageTag,
  LANGUAGE_TAGS,
  nameOfLanguage,
  sortOut,
} from '../../machines/wheel';
import type { ListLanguage } from '../../machines/wheel';
import { readBytes } from './files';
import { printResult } from './output';

const PUZZLES_SHOWN = 5;

/** A region, as in `pt-BR`, makes no difference. */
function parseLanguage(tag: string): ListLanguage {
  const [language = ''] = tag.toLowerCase().split(/[-_]/);
  if (!isLanguageTag(language)) {
    throw new InvalidArgumentError(`It must be one of ${LANGUAGE_TAGS.join(', ')}.`);
  }
  return language;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

async function checkPuzzles(
  file: string,
  options: { language?: ListLanguage },
  command: Command,
): Promise<void> {
  const content = new Blob([readBytes(file, MAX_LIST_BYTES)]);
  const { draft, problem, reading } = await importList(
    { ...EMPTY_DRAFT, language: options.language ?? null },
    { file, content },
  );
  if (problem) {
    throw new ContentError(file, problem.causes);
  }
  const sorted = sortOut(draft);
  const { language } = sorted;
  const puzzles = sorted.puzzles.map(({ puzzle }) => ({
    category: puzzle.category,
    text: puzzle.answer,
  }));
  const skipped = sorted.skipped.map(({ index, reason }) => ({
    line: draft.rows[index]?.line,
    reason,
  }));
  const passedOver = reading.passedOver.map(({ line, whole, as }) => ({ line, text: whole, as }));
  const doubts = reading.doubts.map(describeDoubt);
  const unshown = puzzles.length - PUZZLES_SHOWN;
  printResult(
    command,
    { language, puzzles, skipped, passedOver, doubts },
    [
      ...section(
        `${counted(puzzles.length, 'puzzle')} can be played, in ${nameOfLanguage(language)}:`,
        [
          ...puzzles.slice(0, PUZZLES_SHOWN).map(({ category, text }) => `${category}: ${text}`),
          ...(unshown > 0 ? [`and ${counted(unshown, 'other')}`] : []),
        ],
      ),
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

export function addCheckPuzzles(check: Command): void {
  check
    .command('puzzles')
    .description('check a Wheel Of Town puzzle list')
    .argument('<file>', 'a list, as a workbook (.xlsx), CSV, JSON or plain lines')
    .option(
      '--language <tag>',
      'its language, such as es; by default its letters decide',
      parseLanguage,
    )
    .action(checkPuzzles);
}
