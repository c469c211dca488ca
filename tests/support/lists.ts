import { EMPTY_DRAFT, importList, sortOut } from '../../machines/wheel';

/** Reads text or bytes as the list editor does. */
export async function readAsPuzzles(content, { language = null, choices = undefined } = {}) {
  const { draft, reading } = await importList(
    { ...EMPTY_DRAFT, language },
    { file: 'list', content: typeof content === 'string' ? content : new Blob([content]), choices },
  );
  const sorted = sortOut(draft);
  const puzzles = sorted.puzzles.map(({ puzzle }) => puzzle);
  return {
    ...reading,
    draft,
    language: sorted.language,
    puzzles,
    written: puzzles.map(({ category, answer }) => `${category}: ${answer}`),
    skipped: sorted.skipped.map(({ index, reason }) => ({ line: draft.rows[index].line, reason })),
  };
}
