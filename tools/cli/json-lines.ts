import { ContentError, MEGABYTE, messageOf, parseJson } from '../../machines/kit';

const LONGEST_LINE = MEGABYTE;

/** Of a line that is too long it keeps only enough to show that, so that none can fill the memory. */
async function* inputLines(): AsyncGenerator<string> {
  const input: AsyncIterable<string> = process.stdin.setEncoding('utf8');
  let line = '';
  for await (const chunk of input) {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += line.length > LONGEST_LINE ? '' : part;
    }
  }
  if (line !== '') {
    yield line;
  }
}

/** Answers each JSON line of standard input at once. If any got an error, it throws at the end. */
export async function answerLines(
  answer: (value: unknown, source: string) => unknown,
): Promise<void> {
  let lineNumber = 0;
  let mistakes = 0;
  for await (const line of inputLines()) {
    lineNumber += 1;
    const source = `line ${lineNumber}`;
    // This also takes off a carriage return and a byte-order mark.
    const text = line.trim();
    try {
      if (line.length > LONGEST_LINE) {
        throw new ContentError(source, ['it is too long, and the limit is 1 MB']);
      }
      if (text !== '') {
        console.log(JSON.stringify(answer(parseJson(text, source), source)));
      }
    } catch (error) {
      // A caller that waits for one line for each of its own must get one here too.
      console.log(JSON.stringify({ error: messageOf(error) }));
      console.error(messageOf(error));
      mistakes += 1;
    }
  }
  if (mistakes > 0) {
    throw new Error(`${mistakes} of ${lineNumber} lines could not be read.`);
  }
}
