import type { ListDraft } from './list-draft';
import { languageOf } from './sort-rows';

/** One row a line, as it was typed, in a form that the reader takes back. Skipped rows are in it too. */
export function writeList(draft: ListDraft): string {
  const language = languageOf(draft);
  const settings = {
    version: 1,
    name: draft.name,
    order: draft.order,
    ...(typeof language === 'string' ? { language } : language),
  };
  const rows = draft.rows
    .filter(({ passedAs }) => !passedAs)
    .map(({ category, text }) => JSON.stringify({ category, puzzle: text }));
  const lines = Object.entries(settings).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},`,
  );
  return `{\n${lines.join('\n')}\n  "puzzles": [\n    ${rows.join(',\n    ')}\n  ]\n}\n`;
}
