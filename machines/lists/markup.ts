/* What programs write around a list: their notes, and the markup of Markdown and Anki. */
import type { Row } from './rows';

/** Excel's note of the separator, Anki's notes, a comment, a rule, and the fence of a Markdown block. */
const NOTE =
  /^(?:"?sep=.|#[a-z ]+:\S*$|# ?(?:exported|source|date|author|created|generated)\b.{0,12}:|\/\/|```\w* *$|[\s|:+]*[-=_*]{3}[-=_*\s|:+]*$)/i;
const FRONT_MATTER = /^---\n(?:[a-z][\w-]*:.*\n){1,30}---\n/;

/** Says of each line of the text whether it is a note. */
export function notesIn(text: string): (line: string, index: number) => boolean {
  const settings = (FRONT_MATTER.exec(text)?.[0].split('\n').length ?? 1) - 1;
  return (line, index) => index < settings || (line.length < 500 && NOTE.test(line));
}

/** Anki says when its cards are HTML. A whole line in bold is left as it is, since it may be a heading. */
export function markupRemover(text: string): (line: string) => string {
  const anki = /^#html:true/m.test(text) ? /<[^<>]{1,200}>|\[sound:[^\]]{1,200}\]/g : /(?!)/;
  return (line) =>
    /^\*\*[^*]+\*\*:?$/.test(line)
      ? line
      : line.replace(/\*\*([^*]{1,400})\*\*/g, '$1').replace(anki, ' ');
}

/** Anki names the columns that are no part of a card. They are emptied, so that the others keep their numbers. */
export function withoutAnkiColumns(rows: readonly Row[], text: string): readonly Row[] {
  const named = text.slice(0, 1000).matchAll(/^#(?:guid|notetype|deck|tags) column:(\d+)$/gm);
  const columns = [...named].map(([, number]) => Number(number) - 1);
  return columns.length === 0
    ? rows
    : rows.map((row) => ({
        ...row,
        cells: row.cells.map((cell, index) => (columns.includes(index) ? '' : cell)),
      }));
}
