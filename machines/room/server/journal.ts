/* What is stored of a room: one entry for each event of its chart, and one for each move. */
import { newRecord } from '../../kit';
import type { Game, MatchRecord, RecordedMove, Seed } from '../../kit';
import type { StoredEvent } from './room.machine';

export type Entry = {
  /** Of the request that led to it. */
  readonly id?: string;
} & (EventEntry | { readonly move: RecordedMove } | Undoing);

/** The host has taken back the moves after these. */
interface Undoing {
  readonly movesKept: number;
}

interface EventEntry {
  readonly event: StoredEvent;
  /** With `START`. */
  readonly deal?: Deal;
  /** With `FINISH`. A game's last pauses come after its last move. */
  readonly playTime?: number;
}

export interface Deal {
  readonly seed: Seed;
  readonly setup: unknown;
}

export interface Journal {
  /** What it held when it was opened. */
  readonly entries: readonly Entry[];
  /** Resolves once they are safe. It rejects if they may not be, or if another process has the room. */
  append(entries: readonly Entry[]): Promise<void>;
}

export function recordOf(
  game: Game,
  { seed, setup }: Deal,
  moves: RecordedMove[],
  playTime = moves.at(-1)?.at ?? 0,
): MatchRecord {
  return { ...newRecord(game, seed, setup), moves, playTime };
}
