import { onCleanup } from 'solid-js';
import { parseRecord } from '../../machines/kit';
import type { Game, GameTypes, Match, MatchRecord } from '../../machines/kit';
import { download } from '../ui/download';
import { createSlot } from './storage';
import type { Slot } from './storage';

/** A seed or a preset in the address has a save of its own, and so leaves the usual one alone. */
export function saveSlotOf<Types extends GameTypes>(
  game: Game<Types>,
  fixedSeed: number | undefined,
  preset?: string,
): Slot<MatchRecord<Types>> {
  const seedPart = fixedSeed === undefined ? '' : `.seed-${fixedSeed}`;
  return createSlot({
    key: `save.${game.id}${seedPart}${preset === undefined ? '' : `.for-${preset}`}`,
    name: 'saved game',
    parse: (stored) => parseRecord(game, stored, 'the save'),
  });
}

/** Saves after every move, and once more on leaving, for the play time since the last. */
export function keepSaved<Types extends GameTypes>(
  match: Match<Types>,
  slot: Slot<MatchRecord<Types>>,
): void {
  const save = (): void => slot.write(match.record());
  const saveOnLeaving = (): void => (slot.isChangedElsewhere() ? undefined : save());
  save();
  const unsubscribe = match.subscribe({ onRecord: save });
  addEventListener('pagehide', saveOnLeaving);
  onCleanup(() => {
    removeEventListener('pagehide', saveOnLeaving);
    unsubscribe();
    saveOnLeaving();
  });
}

export function downloadRecord(record: MatchRecord): void {
  download(`${record.game}-${record.seed}.json`, JSON.stringify(record));
}
