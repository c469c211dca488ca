// The home page reads saves at a glance, without a game's code or a schema.
import { listStored } from './local-store';

/** What a save holds beside its record, for lists to show. */
export interface SaveLabel {
  /** When its last move was made, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly isFinished: boolean;
  /** What follows the `?` in the address that resumes it. */
  readonly query: string;
}

export interface Save extends Omit<SaveLabel, 'query'> {
  readonly key: string;
  readonly text: string;
  readonly game: string;
  readonly address: string;
  readonly moveCount: number;
  readonly playTime: number;
}

const MINUTE = 60_000;

export const isSetAside = (key: string): boolean => /\.unreadable-\d+$/.test(key);

/** The fields of stored JSON, unchecked. Text that is not JSON has none. */
export function glanceAt(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function saveOf([key, text]: [string, string]): Save {
  const game = key.split('.')[1] ?? '';
  const { moves, playTime, label } = glanceAt(text);
  const { savedAt, isFinished, query }: Record<string, unknown> = Object(label);
  const search = query ?? /\.(seed-\d+)/.exec(key)?.[1]?.replace('-', '=');
  return {
    key,
    text,
    game,
    address: `#/${game}${search ? `?${search}` : ''}`,
    moveCount: Array.isArray(moves) ? moves.length : 0,
    playTime: Number(playTime) || 0,
    savedAt: Number(savedAt) || 0,
    isFinished: isFinished === true,
  };
}

/** The latest first. */
export function listSaves(): Save[] {
  return listStored()
    .filter(([key]) => key.startsWith('save.') && !isSetAside(key))
    .map(saveOf)
    .sort((one, other) => other.savedAt - one.savedAt);
}

export const canContinue = (save: Save): boolean => save.moveCount > 0 && !save.isFinished;

export function describeLength(match: Pick<Save, 'moveCount' | 'playTime'>): string {
  const minutes = Math.round(match.playTime / MINUTE);
  const moves = match.moveCount === 1 ? '1 move' : `${match.moveCount} moves`;
  return minutes > 0 ? `${moves}, ${minutes} min` : moves;
}
