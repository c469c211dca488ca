import type { ListDraft } from './list-draft';
import { checkRow, sortOut } from './sort-rows';

/** One puzzle a line, in a form that the reader takes back whole. A skipped row stays as it was typed. */
export function writeList(draft: ListDraft): string {
  const { language, alphabet } = sortOut(draft);
  const settings = {
    version: 1,
    name: draft.name,
    order: draft.order,
    ...(typeof language === 'string' ? { language } : language),
  };
  const rows = draft.rows
    .filter(({ passedAs }) => !passedAs)
    .map((row) => {
      const puzzle = checkRow(alphabet, row);
      const { category, answer } =
        typeof puzzle === 'string' ? { ...row, answer: row.text } : puzzle;
      return JSON.stringify({ category, puzzle: answer });
    });
  const lines = Object.entries(settings).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},`,
  );
  return `{\n${lines.join('\n')}\n  "puzzles": [\n    ${rows.join(',\n    ')}\n  ]\n}\n`;
}
