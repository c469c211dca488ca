/* What the Records dialog lists. */
import { parseJson, parseRecord, replay } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import { reportFailure } from '../storage/failure';
import type { ListedGame } from '../storage/games';
import { addFacts, listGames, readGame } from '../storage/history';
import { glanceAt, isSetAside, listStored } from '../storage/local-store';
import { isOldSave } from '../storage/migration';
import { entryOf } from './rows';

/** The match on the screen, if there is one. */
export interface OnScreen {
  readonly match?: Match;
  readonly gameId?: string;
  /** Whether the store is taking its moves. */
  readonly isKept?: boolean;
}

export interface Listing {
  readonly games: readonly ListedGame[];
  readonly unreadable: readonly string[];
}

/** A game from the first release is replayed once, to learn its players and its result. */
async function withFacts(listed: ListedGame): Promise<ListedGame> {
  try {
    const [stored, page] = await Promise.all([readGame(listed.id), entryOf(listed.game)?.load()]);
    if (!stored || !page) {
      return listed;
    }
    const { game, factsOf } = page.default;
    const record = parseRecord(game, parseJson(stored.text, 'the save'), 'the save');
    const run = replay(game, record, { finalPauses: Infinity });
    run.stop();
    const [facts, isFinished] = [factsOf(run.snapshot()), game.isFinished(run.snapshot())];
    await addFacts(stored, facts, isFinished);
    return { ...listed, facts, isFinished };
  } catch {
    // It is listed without them, and watching it will say what is wrong.
    return listed;
  }
}

/** With the store full or blocked, the game on the screen can still be watched and downloaded. */
function unsaved({ match, gameId: id, isKept }: OnScreen): ListedGame[] {
  if (!match || !id || isKept) {
    return [];
  }
  const { game, moves, playTime } = match.record();
  const isFinished = match.game.isFinished(match.snapshot());
  return [
    { id, game, query: '', savedAt: Date.now(), moveCount: moves.length, playTime, isFinished },
  ];
}

export async function readListing(onScreen: OnScreen): Promise<Listing> {
  const live = unsaved(onScreen);
  const stored = (await listGames().catch(reportFailure)) ?? [];
  const games = await Promise.all(
    stored
      .filter(({ id }) => id !== live[0]?.id)
      .map((game) => (game.facts ? game : withFacts(game))),
  );
  const unreadable = listStored()
    .filter(
      ([key, text]) => isSetAside(key) || (isOldSave(key) && !Array.isArray(glanceAt(text).moves)),
    )
    .map(([key]) => key);
  return { games: [...live, ...games], unreadable };
}
