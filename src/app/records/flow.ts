import { fromPromise } from 'xstate';
import { gameOfRecord, isInProgress } from '../../../machines/kit';
import { recordsMachine } from '../../../machines/shell';
import type { Match, MatchRecord } from '../../../machines/kit';
import type { CheckedRecord, RecordsEvent } from '../../../machines/shell';
import { useFlow } from '../hosting/flows';
import type { Flow } from '../hosting/flows';
import { GAMES } from '../routing/games';
import { handOver, isTakenAt } from './handed-record';
import type { HandedRecord } from './handed-record';
import { canContinue, listSaves } from '../storage/save-list';
import { removeStored } from '../storage/local-store';
import { checkRecord, readRecordFile } from './read-record';

async function readRecord(event: RecordsEvent): Promise<CheckedRecord> {
  const file = event.type === 'READ' && event.source;
  if (!(file instanceof File)) {
    throw new TypeError('A record is opened from a file.');
  }
  const json = await readRecordFile(file);
  const page = await gameOfRecord(GAMES, json, file.name).load();
  return checkRecord(page.default.game, json, file.name);
}

/** The match on the screen, if there is one, and the key of its save. */
export interface OnScreen {
  readonly match?: Match;
  readonly saveKey?: string;
}

/** A record takes the place of the match on the screen, or else of its game's usual save. */
function replacesGameInProgress(record: MatchRecord, { match, saveKey }: OnScreen): boolean {
  if (match && isTakenAt(saveKey, { record, purpose: 'play' })) {
    return isInProgress(match);
  }
  return listSaves().some((save) => save.key === `save.${record.game}` && canContinue(save));
}

/** Runs the dialog's chart, for as long as the calling component lives. */
export function startRecordsFlow(
  onScreen: OnScreen,
  close: () => void,
): Flow<typeof recordsMachine> {
  function leaveWith(checked: CheckedRecord | null, purpose: HandedRecord['purpose']): void {
    // The page starts actors for it, which must not happen inside this one's own step.
    queueMicrotask(() => {
      close();
      return checked && handOver({ record: checked.record, purpose });
    });
  }

  return useFlow(
    recordsMachine.provide({
      actors: { readRecord: fromPromise(({ input }) => readRecord(input)) },
      guards: {
        replacesGameInProgress: ({ context: { checked } }) =>
          checked !== null && replacesGameInProgress(checked.record, onScreen),
      },
      actions: {
        watch: ({ context }) => leaveWith(context.checked, 'watch'),
        playOn: ({ context }) => leaveWith(context.checked, 'play'),
        deleteChosen: ({ context }) => context.keyToDelete && removeStored(context.keyToDelete),
      },
    }),
  );
}
