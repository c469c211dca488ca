import * as z from 'zod/mini';
import { ContentError, describeIssues, parseJson, parseWith } from '../../kit';
import { draftOf } from './draft';
import { findMistakes } from './mistakes';
import { whyUnplayable } from './playable';
import { idSchema, scenarioSchema } from './scenario';
import type { Scenario } from './scenario';

/** Reads a scenario file, or throws a `ContentError` that lists every mistake with its place. */
export function readScenario(text: string, file: string): Scenario {
  const value = parseJson(text, file);
  const parsed = scenarioSchema.safeParse(value);
  const draft = draftOf(value);
  const problems = [
    ...(parsed.success ? [] : describeIssues(parsed.error)),
    ...(draft ? findMistakes(draft) : []),
  ];
  if (!parsed.success || problems.length > 0) {
    throw new ContentError(file, problems);
  }
  const causes = whyUnplayable(parsed.data);
  if (causes.length > 0) {
    throw new ContentError(file, causes);
  }
  return parsed.data;
}

/** Reads the list of the scenarios on offer: the names of their files, without `.json`. */
export function readScenarioIndex(text: string, file: string): string[] {
  return [...new Set(parseWith(z.array(idSchema), parseJson(text, file), file))];
}
