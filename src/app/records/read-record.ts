import {
  ContentError,
  MAX_RECORD_BYTES,
  parseRecordFile,
  parseRecord,
  replay,
} from '../../../machines/kit';
import type { Game } from '../../../machines/kit';
import type { CheckedRecord } from '../../../machines/shell';
import { readPickedText } from '../storage/content-files';

export async function readRecordFile(file: File): Promise<unknown> {
  if (file.name.endsWith('.backup')) {
    throw new ContentError(file.name, ['it is a backup; restore it on the Backup tab']);
  }
  return parseRecordFile(await readPickedText(file, MAX_RECORD_BYTES), file.name);
}

/** Replays a record apart from any match. One that does not replay throws a `ContentError`. */
export function checkRecord(game: Game, json: unknown, file: string): CheckedRecord {
  const record = parseRecord(game, json, file);
  const run = replay(game, record, { file, finalPauses: Infinity });
  run.stop();
  return { record, isFinished: game.isFinished(run.snapshot()) };
}
