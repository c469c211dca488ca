/* The forms of a quiz. Each gives rows of an answer and its question. */
import { markedHeading } from './headings';
import { columnOf, firstCell, ROWS_SAMPLED, shareOf } from './rows';
import type { Layout, Row, Table } from './rows';
import { canHead, namesAnswers } from './vocabulary';

/** The lines that none of the rows took are strays. */
function tableOf(lines: readonly Row[], rows: readonly Row[], used: readonly Row[]): Table {
  const taken = new Set(used);
  return { rows, labels: ['Answer', 'Question'], strays: lines.filter((line) => !taken.has(line)) };
}

const isQuestion = (row: Row): boolean => /\?|_{3}/.test(firstCell(row));

/** The last questions above the key are matched with its answers, in order. */
function foldAnswerKey(lines: readonly Row[]): Table {
  const key = lines.findLastIndex((row) => namesAnswers(markedHeading(row) ?? firstCell(row)));
  const answers = key < 0 ? [] : lines.slice(key + 1);
  const questions = lines.slice(0, Math.max(key, 0)).filter(isQuestion);
  if (questions.length !== answers.length) {
    return tableOf(lines, [], []);
  }
  const rows = questions.map((question, index) => ({
    ...question,
    cells: [firstCell(answers[index] ?? question), firstCell(question)],
  }));
  return tableOf(lines, rows, [...questions, ...answers]);
}

export const ANSWER_KEY: Layout = {
  name: 'Questions, then their answers',
  says: 'the answers at the end belong to the questions above them',
  arrange: foldAnswerKey,
  score: (lines) => (foldAnswerKey(lines).rows.length > 1 ? 1 : 0),
};

const LETTERED = /^\(?[A-F][.)]? +/i;
const STARRED = /^[*^✓✔✅] *|\s*(?:[*✓✔✅]|\(correct\))$/iu;

/** The right one is marked, or a line such as `Answer: B` names it. */
function rightChoice(choices: readonly string[]): string | undefined {
  const [, label = '', named = ''] = /^([^:]{1,30}):\s*(.+)$/.exec(choices.at(-1) ?? '') ?? [];
  const plain = (choice?: string): string | undefined =>
    choice?.replace(STARRED, '').replace(LETTERED, (letter) => (/[.)]/.test(letter) ? '' : letter));
  if (!canHead('puzzle', label)) {
    return plain(choices.find((choice) => STARRED.test(choice)));
  }
  const letter = /^\(?([A-F])[.)]?$/i.exec(named)?.[1];
  return plain(letter ? choices.slice(0, -1)['ABCDEF'.indexOf(letter.toUpperCase())] : named);
}

function foldChoices(lines: readonly Row[]): Table {
  const starts = lines.flatMap((row, index) =>
    isQuestion(row) || firstCell(row).startsWith('#Q ') ? index : [],
  );
  const blocks = starts.map((start, place) => lines.slice(start, starts[place + 1]));
  const read = blocks.flatMap(([question, ...choices]) => {
    const answer = choices.length > 2 ? rightChoice(choices.map(firstCell)) : undefined;
    return question && answer ? { question, answer, choices } : [];
  });
  const rows = read.map(({ question, answer }) => ({
    ...question,
    cells: [answer, firstCell(question).replace(/^#Q /, '')],
  }));
  // The choices have a line each in the preview, as notes.
  return tableOf(
    lines,
    rows,
    read.map(({ question }) => question),
  );
}

export const MULTIPLE_CHOICE: Layout = {
  name: 'Multiple choice',
  says: 'each question has choices, of which one is marked as right',
  arrange: foldChoices,
  score(lines) {
    const count = foldChoices(lines).rows.length;
    return count > 0 && count >= 0.7 * lines.filter(isQuestion).length ? 1 : 0;
  },
};

/** As in an alphabet quiz: `With B: The largest animal. BLUE WHALE`. */
const CLUE_THEN_CAPITALS = /^(.{1,400}\p{Ll}.{0,3}[.?!]) +\(?(\p{Lu}[\p{Lu} '’-]+)[.)]?$/u;

export const ANSWER_IN_CAPITALS: Layout = {
  name: 'A clue, then its answer in capitals',
  says: 'each line has a clue, and then its answer in capitals',
  arrange(lines) {
    const read = lines.filter((row) => CLUE_THEN_CAPITALS.test(firstCell(row)));
    const rows = read.map((row) => ({
      ...row,
      cells: CLUE_THEN_CAPITALS.exec(firstCell(row))?.slice(1).reverse() ?? [],
    }));
    return tableOf(lines, rows, read);
  },
  score: (lines) =>
    shareOf(lines, (row) => CLUE_THEN_CAPITALS.test(firstCell(row))) >= 0.8 ? 0.9 : 0,
};

/** A quiz site's sheet has a column for each choice, and the right one's number or letter in another. */
export function withChoicesResolved(table: Table): Table {
  const { rows, labels = [] } = table;
  const choices = labels.flatMap((label, index) =>
    /^(?:(?:answer|option|choice) ?[1-6A-F]\b|[A-F]$)/i.test(label.trim()) ? index : [],
  );
  const right = labels.findIndex(
    (label, index) =>
      !choices.includes(index) &&
      /correct|answer/i.test(label) &&
      shareOf(columnOf(rows.slice(0, ROWS_SAMPLED), index), (cell) =>
        /^[1-6A-F](,|$)/i.test(cell),
      ) > 0.8,
  );
  if (choices.length < 2 || right < 0) {
    return table;
  }
  const answerIn = (cells: readonly string[]): string => {
    const mark = cells[right]?.trim().charAt(0).toUpperCase() ?? '';
    return cells[choices[mark === '' ? -1 : '123456ABCDEF'.indexOf(mark) % 6] ?? -1] ?? '';
  };
  return {
    ...table,
    columns: {
      puzzle: right,
      category: Math.max(
        0,
        labels.findIndex((label) => /question/i.test(label) && !/type|#/i.test(label)),
      ),
    },
    rows: rows.map((row) => ({
      ...row,
      cells: Array.from(labels, (_, index) =>
        index === right ? answerIn(row.cells) : (row.cells[index] ?? ''),
      ),
    })),
  };
}
