import { onCleanup } from 'solid-js';
import { parseRecord } from '../../../machines/kit';
import type { Game, GameTypes, Match, MatchRecord } from '../../../machines/kit';
import { download } from '../../ui/download';
import { glanceAt } from './save-list';
import type { SaveLabel } from './save-list';
import { createLocalStore } from './local-store';
import type { LocalStore } from './local-store';

export interface SaveStore<Types extends GameTypes> extends Omit<
  LocalStore<MatchRecord<Types>>,
  'write'
> {
  readonly key: string;
  save(match: Match<Types>): void;
}

/** A seed or a preset in the address has a save of its own, and so leaves the usual one alone. */
export function saveStoreOf<Types extends GameTypes>(
  { game, presetKey = '' }: { readonly game: Game<Types>; readonly presetKey?: string },
  fixedSeed: number | undefined,
  preset?: string,
): SaveStore<Types> {
  const query = new URLSearchParams();
  let key = `save.${game.id}`;
  if (fixedSeed !== undefined) {
    query.set('seed', String(fixedSeed));
    key += `.seed-${fixedSeed}`;
  }
  if (preset !== undefined) {
    query.set(presetKey, preset);
    key += `.for-${preset}`;
  }
  // A save is as old as its last move: opening it to look does not put it first in a list.
  let last = { savedAt: 0, moveCount: -1 };
  const store = createLocalStore<MatchRecord<Types> & { label?: SaveLabel }>({
    key,
    name: 'saved game',
    parse(stored) {
      const record = parseRecord(game, stored, 'the save');
      last = { savedAt: Object(stored).label?.savedAt ?? 0, moveCount: record.moves.length };
      return record;
    },
  });

  function save(match: Match<Types>): void {
    const present = match.log().at(-1)?.snapshot ?? match.snapshot();
    const { moveCount } = present;
    last = moveCount === last.moveCount ? last : { savedAt: Date.now(), moveCount };
    const label = {
      savedAt: last.savedAt,
      isFinished: game.isFinished(present),
      query: `${query}`,
    };
    store.write({ ...match.record(), label });
  }
  return { ...store, key, save };
}

/** A tab that only opens or leaves a match saves it too, but adds no move to it. */
function hasOtherMoves(theirs: string, ours: string): boolean {
  const [their, our] = [theirs, ours].map((text) => JSON.stringify(glanceAt(text).moves));
  return theirs !== '' && their !== '[]' && their !== our;
}

/**
 * Saves after every move, and once more on leaving, for the play time since the last.
 * It never writes over another tab's moves, and calls `onOvertaken` as soon as there are any.
 */
export function keepSaved<Types extends GameTypes>(
  match: Match<Types>,
  store: SaveStore<Types>,
  onOvertaken: () => void,
): void {
  const isOvertaken = (): boolean => store.isChangedElsewhere(hasOtherMoves);
  const save = (): void => (isOvertaken() ? onOvertaken() : store.save(match));
  const saveOnLeaving = (): void => (store.isChangedElsewhere() ? undefined : store.save(match));
  const listening = new AbortController();
  save();
  const unsubscribe = match.subscribe({
    onRecord: save,
    // A game can end with a pause, after its last move.
    onEntry: ({ cause, snapshot }) =>
      cause.kind === 'pause' && match.game.isFinished(snapshot) && save(),
  });
  addEventListener('storage', () => isOvertaken() && onOvertaken(), listening);
  addEventListener('pagehide', saveOnLeaving, listening);
  onCleanup(() => {
    listening.abort();
    unsubscribe();
    saveOnLeaving();
  });
}

export function downloadRecord(record: MatchRecord): void {
  download(`${record.game}-${record.seed}.json`, JSON.stringify(record));
}
