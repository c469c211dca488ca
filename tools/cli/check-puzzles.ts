import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { ContentError, counted } from '../../machines/kit';
import { MAX_LIST_BYTES } from '../../machines/lists';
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
import { printListReport } from './list-report';

/** A region, as in `pt-BR`, makes no difference. */
function parseLanguage(tag: string): ListLanguage {
  const [language = ''] = tag.toLowerCase().split(/[-_]/);
  if (!isLanguageTag(language)) {
    throw new InvalidArgumentError(`It must be one of ${LANGUAGE_TAGS.join(', ')}.`);
  }
  return language;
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
  printListReport(command, {
    found: { language, puzzles },
    heading: `${counted(puzzles.length, 'puzzle')} can be played, in ${nameOfLanguage(language)}:`,
    playable: puzzles.map(({ category, text }) => `${category}: ${text}`),
    skipped,
    reading,
  });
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
