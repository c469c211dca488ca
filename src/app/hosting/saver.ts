import { onCleanup } from 'solid-js';
import type { GameTypes, Match } from '../../../machines/kit';
import { askToPersist } from '../storage/database';
import { beginEdits, nextEdit } from '../storage/edits';
import type { Edit } from '../storage/edits';
import { createFailureReporter } from '../storage/failure';
import { GAMES_CHANNEL } from '../storage/games';
import type { GameSummary, StoredGame } from '../storage/games';
import { readGame } from '../storage/history';
import { noteSave } from '../storage/journal';
import { factsOf } from './facts';
import type { GameModule } from './game-module';

/** Keeps each game that a page's match plays in the history. It never writes over another tab's moves. */
export interface Saver<Types extends GameTypes> {
  /** Saves after every move, and on leaving, for as long as the calling component lives. */
  follow(match: Match<Types>): void;
  /** Says that the next record to be opened is this game's, and not a new one. Undefined takes that back. */
  expect(game: StoredGame | undefined): void;
  /** The id of the game on the screen. */
  id(): string;
  /** Whether the store has taken every move so far that it was given. */
  isWorking(): boolean;
  /** The game as the tab that overtook this one left it. */
  readTheirs(): Promise<StoredGame | undefined>;
  /** Goes on with this tab's game as a copy, beside the other tab's. */
  keepBoth(): void;
}

/** One game's stay on the screen. */
interface Stay {
  edit: Edit;
  /** The id that it was last stored under. */
  id: string;
  savedAt: number;
  /** The number of the last edit that is known to be stored. Null until the store has heard of this stay. */
  stored: number | null;
  wantsCopy: boolean;
}

function stayOf(game: StoredGame | undefined): Stay {
  const edit = beginEdits(game?.id, game?.revision);
  const savedAt = game?.summary.savedAt ?? Date.now();
  return {
    edit: game ? edit : nextEdit(edit),
    id: edit.id,
    savedAt,
    stored: null,
    wantsCopy: false,
  };
}

export function createSaver<Types extends GameTypes>(
  module: Pick<GameModule<Types, unknown, unknown>, 'game' | 'describe'>,
  query: string,
  onOvertaken: () => void,
): Saver<Types> {
  const { game } = module;
  const reporter = createFailureReporter();
  const tabs = new BroadcastChannel(GAMES_CHANNEL);
  let expected: StoredGame | undefined;
  let stay = stayOf(undefined);
  let theirs = stay.id;
  let isWorking = true;
  let queue: Promise<unknown> = Promise.resolve();
  let saveChange = (): void => undefined;

  function overtake(): void {
    theirs = stay.id;
    onOvertaken();
  }
  tabs.onmessage = ({ data }) => data === stay.id && overtake();

  function inTurn(task: () => Promise<unknown>): void {
    queue = queue.then(task).catch((error: unknown) => {
      isWorking = false;
      reporter.failed(error);
    });
  }

  function save(match: Match<Types>): void {
    const own = stay;
    const { edit, savedAt } = own;
    const present = match.log().at(-1)?.snapshot ?? match.snapshot();
    const record = match.record();
    const summary: GameSummary = {
      game: game.id,
      query,
      savedAt,
      moveCount: present.moveCount,
      playTime: record.playTime,
      isFinished: game.isFinished(present),
      facts: factsOf(module, present),
    };
    const isNews = edit.number > (own.stored ?? 0);
    const isOpened = own.stored === null;
    const store = noteSave({ edit, isNews, isOpened, summary, text: JSON.stringify(record) });
    inTurn(async () => {
      // Of the saves that are waiting, only the last needs to be written.
      if (own.edit !== edit) {
        return;
      }
      const id = await store();
      isWorking = true;
      reporter.succeeded();
      if (id !== own.id && own === stay && !own.wantsCopy) {
        overtake();
      }
      own.wantsCopy &&= id === own.id;
      Object.assign(own, { id, stored: edit.number });
      if (isNews && summary.moveCount > 0) {
        tabs.postMessage(id);
        askToPersist();
      }
    });
  }

  function arrive(): void {
    stay = stayOf(expected);
    expected = undefined;
  }

  function follow(match: Match<Types>): void {
    let isArriving = false;
    saveChange = () => {
      if (!isArriving) {
        Object.assign(stay, { edit: nextEdit(stay.edit), savedAt: Date.now() });
      }
      isArriving = false;
      save(match);
    };
    arrive();
    save(match);
    const unsubscribe = match.subscribe({
      onRecord: saveChange,
      onLeave() {
        save(match);
        arrive();
        isArriving = true;
      },
      // A game can end with a pause, after its last move.
      onEntry: ({ cause, snapshot }) =>
        cause.kind === 'pause' && game.isFinished(snapshot) && save(match),
    });
    // A phone may close a hidden tab without a word.
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => document.hidden && save(match), listening);
    addEventListener('pagehide', () => save(match), listening);
    onCleanup(() => {
      listening.abort();
      unsubscribe();
      save(match);
    });
  }
  onCleanup(() => {
    tabs.onmessage = null;
    // The last save is queued by a cleanup that may come after this one.
    queueMicrotask(() => void queue.then(() => tabs.close()));
  });

  return {
    follow,
    expect: (next) => (expected = next),
    id: () => stay.id,
    isWorking: () => isWorking,
    readTheirs: () => readGame(theirs),
    keepBoth() {
      stay.wantsCopy = true;
      saveChange();
    },
  };
}
