/* What the pages ask of the history of games. Each function may throw a `StorageError`. */
import { transact } from './database';
import type { Items } from './database';
import { ADDRESSES, getGame, removeGame, SUMMARIES } from './games';
import type { GameFacts, GameSummary, ListedGame, StoredGame } from './games';
import { forgetNotesOf, storeLeftovers } from './journal';
import { migrate } from './migration';

const MINUTE = 60_000;

/** A transaction on a store that has every move, wherever it was waiting. */
export async function withHistory<Result>(
  mode: 'readonly' | 'readwrite',
  work: (items: Items) => Promise<Result>,
): Promise<Result> {
  await storeLeftovers();
  await migrate();
  return transact(mode, work);
}

const latestFirst = (one: ListedGame, other: ListedGame): number => other.savedAt - one.savedAt;

export function readGame(id: string): Promise<StoredGame | undefined> {
  return withHistory('readonly', (items) => getGame(items, id));
}

/** The game that an address goes on with. */
export function readCurrentGame(address: string): Promise<StoredGame | undefined> {
  return withHistory('readonly', async (items) => {
    const current = await items.get<string>(ADDRESSES, address);
    return current && getGame(items, current.value);
  });
}

/** The game at each address, the latest first. */
export function listCurrentGames(): Promise<ListedGame[]> {
  return withHistory('readonly', async (items) => {
    const addresses = await items.all<string>(ADDRESSES);
    const games = await Promise.all(
      addresses.map(({ value }) => items.get<GameSummary>(SUMMARIES, value)),
    );
    return games.flatMap((game) => (game ? { ...game.value, id: game.id } : [])).sort(latestFirst);
  });
}

/** Every game with a move in it, the latest first. No record is read. */
export async function listGames(): Promise<ListedGame[]> {
  const games = await withHistory('readonly', (items) => items.all<GameSummary>(SUMMARIES));
  return games
    .filter(({ value }) => value.moveCount > 0)
    .map(({ id, value }) => ({ ...value, id }))
    .sort(latestFirst);
}

export function deleteGame(id: string): Promise<void> {
  forgetNotesOf(id);
  return withHistory('readwrite', (items) => removeGame(items, id));
}

export function addFacts(
  { id, revision }: StoredGame,
  facts: GameFacts,
  isFinished: boolean,
): Promise<unknown> {
  return transact('readwrite', async (items) => {
    const stored = await items.get<GameSummary>(SUMMARIES, id);
    return (
      stored?.revision === revision &&
      items.put({ ...stored, value: { ...stored.value, facts, isFinished } })
    );
  });
}

export function describeLength(game: Pick<GameSummary, 'moveCount' | 'playTime'>): string {
  const minutes = Math.round(game.playTime / MINUTE);
  const moves = game.moveCount === 1 ? '1 move' : `${game.moveCount} moves`;
  return minutes > 0 ? `${moves}, ${minutes} min` : moves;
}
