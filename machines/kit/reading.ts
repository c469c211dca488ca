import english from 'zod/v4/locales/en.js';
import * as z from 'zod/mini';

z.config(english());

/** A file that cannot be used. Each problem names its place and its cause. */
export class ContentError extends Error {
  override readonly name = 'ContentError';

  constructor(
    readonly file: string,
    readonly problems: readonly string[],
  ) {
    super(problems.map((problem) => `${file}: ${problem}`).join('\n'));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What went wrong, in the form that a screen shows. */
export interface Problem {
  readonly file: string | null;
  readonly causes: readonly string[];
}

export function problemOf(error: unknown): Problem {
  return error instanceof ContentError
    ? { file: error.file, causes: error.problems }
    : { file: null, causes: [messageOf(error)] };
}

/** The `params` of an action that keeps what an invoked actor threw. */
export const errorOf = ({ event }: { event: { error: unknown } }): unknown => event.error;

/** The `params` of a guard or an action that needs what an invoked actor ended with. */
export const outputOf = <Output>({ event }: { event: { output: Output } }): Output => event.output;

export const MEGABYTE = 1024 * 1024;

export function checkSize(size: number, limit: number, file: string): void {
  if (size > limit) {
    const megabytes = Math.ceil((size / MEGABYTE) * 10) / 10;
    throw new ContentError(file, [
      `it is ${megabytes} MB, and the limit is ${limit / MEGABYTE} MB`,
    ]);
  }
}

/** Every way in which a value misses a schema, each as `harbours[2].edge: cause`. */
export function describeIssues(error: z.core.$ZodError): string[] {
  return error.issues.map((issue) => {
    const place = z.core.toDotPath(issue.path);
    const cause = issue.message
      .replace(/^Invalid (input|option): /, '')
      .replace(/^expected (\w+), received undefined$/, 'it is missing (expected $1)');
    return place === '' ? cause : `${place}: ${cause}`;
  });
}

export function parseWith<Value>(
  schema: z.ZodMiniType<Value>,
  value: unknown,
  file: string,
): Value {
  const result = schema.safeParse(value);
  if (!result.success) {
    throw new ContentError(file, describeIssues(result.error));
  }
  return result.data;
}
