import { mkdirSync, writeFileSync } from 'node:fs';
import { stateName } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import type { Path } from './model';

const FOLDER = 'model-failures';

/** A path skips its pauses, which takes no play time. Without it, a replay would stop short of the last ones. */
function recordOf(match: Match) {
  const record = match.record();
  const skipped = match
    .log()
    .slice(0, -1)
    .flatMap(
      ({ snapshot }) => (snapshot.moveCount === record.moves.length && snapshot.pause) || [],
    );
  const playTime = skipped.reduce(
    (time, { startedAt, dueAt }) => time + dueAt - startedAt,
    record.playTime,
  );
  return { ...record, playTime };
}

/** Writes the match's record, and says how it came to where it is. */
export function describeFailure(match: Match, { start, steps }: Path, stepsTaken: number) {
  const file = `${FOLDER}/${`${match.game.id} ${start.name}`.replaceAll(/\W+/g, '-')}.json`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, JSON.stringify(recordOf(match)));
  return [
    `In "${stateName(match.snapshot())}", by this path from "${start.name}":`,
    ...steps.slice(0, stepsTaken).map((step, index) => `  ${index + 1}. ${JSON.stringify(step)}`),
    `Open ${file} in the inspector to step through it.`,
  ].join('\n');
}

export function reportingFailure(match: Match, path: Path, stepsTaken: number, act: () => void) {
  try {
    act();
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    error.message += `\n\n${describeFailure(match, path, stepsTaken)}`;
    throw error;
  }
}
