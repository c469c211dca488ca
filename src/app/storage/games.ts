/*
 * The history of games. Each is two items: a summary, which lists can read without any game's code,
 * and its record as text. A third kind says which game each address goes on with.
 */
import { dequal } from 'dequal';
import type { Items } from './database';
import { itemOf, placeOf, revisionOf } from './edits';
import type { Edit } from './edits';
import { glanceAt } from './local-store';

export const SUMMARIES = 'games';
export const RECORDS = 'records';
export const ADDRESSES = 'addresses';

/** Carries the id of each game that has just been stored with new moves. */
export const GAMES_CHANNEL = 'statecade.games';

export interface PlayerSummary {
  readonly name: string;
  readonly isBot: boolean;
  /** Null until the game is finished, since a score can tell a secret. */
  readonly score: number | null;
  /** The score as its game writes it, where the game says. */
  readonly scoreText?: string;
  readonly hasWon: boolean;
}

/** The part of a summary that takes a replay to work out. */
export interface GameFacts {
  /** What was played: a theme and a level, say, or a scenario. */
  readonly title: string;
  readonly players: readonly PlayerSummary[];
  /** Whether it had help, from the inspector say. Its scores are nobody's best. */
  readonly isAssisted: boolean;
}

export interface GameSummary {
  readonly game: string;
  /** What follows the `?` in the address that it is played at. */
  readonly query: string;
  /** When its last move was made, in milliseconds since 1970. It is 0 if that is not known. */
  readonly savedAt: number;
  readonly moveCount: number;
  readonly playTime: number;
  readonly isFinished: boolean;
  /** Missing in a game from the first release, until Records has replayed it. */
  readonly facts?: GameFacts;
}

export interface ListedGame extends GameSummary {
  readonly id: string;
}

export interface StoredGame {
  readonly id: string;
  readonly revision: string;
  readonly summary: GameSummary;
  readonly text: string;
}

/** A game on its way into the store. */
export interface Save {
  readonly edit: Edit;
  /** False if only its play time has grown, which is never worth a copy. */
  readonly isNews: boolean;
  /** Opening a game to look at it does not make it newer, but its address does go on with it. */
  readonly isOpened: boolean;
  readonly summary: GameSummary;
  readonly text: string;
}

export function addressOf({ game, query }: Pick<GameSummary, 'game' | 'query'>): string {
  return `#/${game}${query && '?'}${query}`;
}

export const canContinue = (game: GameSummary): boolean => game.moveCount > 0 && !game.isFinished;

/** Whether one record's text has the other's deal, and every one of its moves. */
export function goesOnFrom(text: string, earlierText: string): boolean {
  const [later, earlier] = [glanceAt(text), glanceAt(earlierText)];
  const movesOf = ({ moves }: typeof later): unknown[] =>
    Array.isArray(moves) ? moves.map((each) => Object(each).move) : [];
  return (
    later.seed === earlier.seed &&
    dequal(later.setup, earlier.setup) &&
    dequal(movesOf(later).slice(0, movesOf(earlier).length), movesOf(earlier))
  );
}

export async function getGame(items: Items, id: string): Promise<StoredGame | undefined> {
  const summary = await items.get<GameSummary>(SUMMARIES, id);
  const record = await items.get<string>(RECORDS, id);
  return (
    summary &&
    record && { id, revision: summary.revision, summary: summary.value, text: record.value }
  );
}

export async function putGame(
  items: Items,
  { id, revision, summary, text }: StoredGame,
): Promise<void> {
  await items.put(itemOf(SUMMARIES, id, summary, revision));
  await items.put(itemOf(RECORDS, id, text, revision));
}

export async function removeGame(items: Items, id: string): Promise<void> {
  await items.remove(SUMMARIES, id);
  await items.remove(RECORDS, id);
}

/** Makes a game the one that its address goes on with. A deal that nobody made a move in is no history. */
export async function makeCurrent(items: Items, id: string, summary: GameSummary): Promise<void> {
  const address = addressOf(summary);
  const before = (await items.get<string>(ADDRESSES, address))?.value;
  if (before !== id) {
    if (before && (await items.get<GameSummary>(SUMMARIES, before))?.value.moveCount === 0) {
      await removeGame(items, before);
    }
    await items.put(itemOf(ADDRESSES, address, id));
  }
}

/** Gives the id under which the game stands. That is a copy's, if another tab has gone on with it. */
export async function putSave(
  items: Items,
  { edit, isNews, isOpened, summary, text }: Save,
): Promise<string> {
  const { id, stored, isOutdated } = await placeOf(items, SUMMARIES, edit);
  if (isNews && !isOutdated) {
    await putGame(items, { id, revision: revisionOf(edit), summary, text });
    await makeCurrent(items, id, summary);
  } else if (stored && !isOutdated) {
    await putGame(items, { id, revision: stored.revision, summary, text });
  }
  if (isOpened && !isNews) {
    await makeCurrent(items, stored?.id ?? edit.id, summary);
  }
  return isNews ? id : (stored?.id ?? edit.id);
}
