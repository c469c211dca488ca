import { messageOf } from '../../../machines/kit';
import { alphabetOf, readPuzzles } from '../../../machines/wheel';
import type { Alphabet, ListOrder, Puzzle } from '../../../machines/wheel';
import { fetchText } from '../../app/storage/content-files';
import { notify, notifyOfWarnings } from '../../app/messages/notices';
import { lastChoice, rememberChoice } from '../setup/choice';
import { PUZZLE_FILE } from './history';
import { readOwnList, SHIPPED_NAME } from './store';

export interface PlayableList {
  /** Null for the shipped list. */
  readonly id: string | null;
  readonly order: ListOrder;
  readonly alphabet: Alphabet;
  readonly puzzles: readonly Puzzle[];
}

async function loadShipped(): Promise<PlayableList> {
  const { puzzles, alphabet, skipped } = readPuzzles(await fetchText(PUZZLE_FILE), PUZZLE_FILE);
  notifyOfWarnings(`Skipped in ${PUZZLE_FILE}`, skipped);
  return { id: null, order: 'shuffled', alphabet, puzzles };
}

/** A list that is gone or unreadable gives way to the shipped one, so that the game still opens. */
export async function loadList(listId: string | null): Promise<PlayableList> {
  if (listId === null) {
    return loadShipped();
  }
  const list = await readOwnList(listId).catch(messageOf);
  if (typeof list === 'object') {
    return {
      id: list.id,
      order: list.order,
      alphabet: alphabetOf(list.language),
      puzzles: list.puzzles,
    };
  }
  const cause = list ? `could not be read (${list})` : 'is no longer on this device';
  notify({ text: `Your puzzle list ${cause}, so this game uses the ${SHIPPED_NAME}.` });
  if (lastChoice().listId === listId) {
    rememberChoice({ listId: null });
  }
  return loadShipped();
}
