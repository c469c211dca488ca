import { useActorRef } from '@xstate/solid';
import { fromPromise } from 'xstate';
import type { ActorRefFrom } from 'xstate';
import { gameOfRecord, recordsMachine } from '../../../machines/kit';
import type { CheckedRecord, Match, RecordsEvent } from '../../../machines/kit';
import { GAMES } from '../games';
import { handOver } from '../handed-record';
import type { HandedRecord } from '../handed-record';
import { canContinue, listSaves } from '../save-list';
import { removeStored } from '../storage';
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

/** A record of the game on the screen takes that one's place. Any other takes its game's usual save. */
function isInProgress(game: string | undefined, match: Match | undefined): boolean {
  if (match && match.game.id === game) {
    return match.record().moves.length > 0 && !match.game.isFinished(match.picture());
  }
  return listSaves().some((save) => save.key === `save.${game}` && canContinue(save));
}

/** Runs the dialog's chart, for as long as the calling component lives. */
export function startRecordsFlow(
  match: () => Match | undefined,
  close: () => void,
): ActorRefFrom<typeof recordsMachine> {
  function leaveWith(checked: CheckedRecord | null, purpose: HandedRecord['purpose']): void {
    // The page starts actors for it, which must not happen inside this one's own step.
    queueMicrotask(() => {
      close();
      return checked && handOver({ record: checked.record, purpose });
    });
  }

  return useActorRef(
    recordsMachine.provide({
      actors: { readRecord: fromPromise(({ input }) => readRecord(input)) },
      guards: {
        replacesGameInProgress: ({ context }) =>
          isInProgress(context.checked?.record.game, match()),
      },
      actions: {
        watch: ({ context }) => leaveWith(context.checked, 'watch'),
        playOn: ({ context }) => leaveWith(context.checked, 'play'),
        deleteDoomed: ({ context }) => context.doomed && removeStored(context.doomed),
      },
    }),
  );
}
