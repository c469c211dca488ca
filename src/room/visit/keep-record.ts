import { parseRecord, replay } from '../../../machines/kit';
import type { MatchRecord } from '../../../machines/kit';
import type { GamePage } from '../../app/routing/games';
import { askToPersist } from '../../app/storage/database';
import { putGame } from '../../app/storage/games';
import { withHistory } from '../../app/storage/history';

/** Puts a room's finished game into this device's history. Doing it twice keeps one. */
export async function keepRecord(
  { game, factsOf }: GamePage,
  sent: MatchRecord,
): Promise<MatchRecord> {
  const record = parseRecord(game, sent, 'the room’s record');
  const snapshot = replay(game, record, { finalPauses: Infinity }).snapshot();
  const summary = {
    game: game.id,
    query: '',
    savedAt: Date.now(),
    moveCount: record.moves.length,
    playTime: record.playTime,
    isFinished: true,
    facts: factsOf(snapshot),
  };
  const id = `room-${record.seed}`;
  const text = JSON.stringify(record);
  await withHistory('readwrite', (items) => putGame(items, { id, revision: id, summary, text }));
  askToPersist();
  return record;
}
