import { printParseErrorCode, visit } from 'jsonc-parser';
import type { JSONVisitor } from 'jsonc-parser';
import { ContentError, MEGABYTE, messageOf } from './reading';
import { inThousands } from './words';

/** A value of two characters can take fifty bytes once it is read, so a file's size is no limit on memory. */
export const MAX_JSON_VALUES = 1_000_000;

function walk(text: string, file: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    throw error instanceof RangeError
      ? new ContentError(file, ['its JSON is nested too deeply'])
      : error;
  }
}

/** Refuses a text with too many values, before any of them is kept. */
export function checkValueCount(text: string, file: string): void {
  let count = 0;
  function countValue(): void {
    count += 1;
    if (count > MAX_JSON_VALUES) {
      const limit = inThousands(MAX_JSON_VALUES);
      throw new ContentError(file, [`its JSON has more than ${limit} values, which is the limit`]);
    }
  }
  if (text.length > MEGABYTE) {
    walk(text, file, {
      onLiteralValue: countValue,
      onArrayBegin: countValue,
      onObjectBegin: countValue,
    });
  }
}

/** Each browser words a mistake in its own way, and some give no place. This throws the first, with its place. */
function throwFirstMistake(text: string, file: string): void {
  walk(text, file, {
    onError(code, offset, length, line, column) {
      const what = printParseErrorCode(code)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const isAtEnd =
        offset >= text.trimEnd().length ||
        (offset + length >= text.length && /end of|symbol/.test(what));
      const hint = isAtEnd ? '; it seems to be cut short' : '';
      const place = `line ${line + 1}, column ${column + 1}`;
      throw new ContentError(file, [`it is not valid JSON (${what} on ${place})${hint}`]);
    },
  });
}

export function parseJson(text: string, file: string): unknown {
  checkValueCount(text, file);
  return parseLargeJson(text, file);
}

/** For the app's own data, which is known to fit. */
export function parseLargeJson(text: string, file: string): unknown {
  if (text.trim() === '') {
    throw new ContentError(file, ['the file is empty']);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throwFirstMistake(text, file);
    throw new ContentError(file, [`it is not valid JSON (${messageOf(error)})`]);
  }
}
