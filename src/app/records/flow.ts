import { assertEvent, fromPromise } from 'xstate';
import { gameOfRecord, isInProgress, parseJson } from '../../../machines/kit';
import { recordsMachine } from '../../../machines/shell';
import type { CheckedRecord, RecordsEvent } from '../../../machines/shell';
import { download } from '../../ui/download';
import { useFlow } from '../hosting/flows';
import type { Flow } from '../hosting/flows';
import { GAMES } from '../routing/games';
import type { StoredGame } from '../storage/games';
import { deleteGame, readGame } from '../storage/history';
import { glanceAt, listStored, removeStored } from '../storage/local-store';
import { handOver } from './handed-record';
import type { HandedRecord } from './handed-record';
import type { OnScreen } from './listing';
import { checkRecord, readRecordFile } from './read-record';

const unreadableText = (key: string): string | undefined =>
  listStored().find(([each]) => each === key)?.[1];

/** The game on the screen is taken from its match, which has it even if the store does not. */
async function readListed(
  id: string,
  { match, gameId }: OnScreen,
): Promise<{ text: string; stored?: StoredGame }> {
  if (match && id === gameId) {
    return { text: JSON.stringify(match.record()) };
  }
  const stored = await readGame(id);
  if (!stored) {
    throw new Error('This game is no longer on this device.');
  }
  return { text: stored.text, stored };
}

export async function downloadListed(id: string, onScreen: OnScreen): Promise<void> {
  const unreadable = unreadableText(id);
  if (unreadable === undefined) {
    const { text } = await readListed(id, onScreen);
    const { game, seed } = glanceAt(text);
    download(`${game}-${seed}.json`, text);
  } else {
    download(`statecade.${id}.json`, unreadable);
  }
}

async function check(json: unknown, file: string): Promise<CheckedRecord> {
  const page = await gameOfRecord(GAMES, json, file).load();
  return checkRecord(page.default.game, json, file);
}

/** Runs the dialog's chart, for as long as the calling component lives. */
export function startRecordsFlow(
  onScreen: OnScreen,
  close: () => void,
  onDeleted: () => void,
): Flow<typeof recordsMachine> {
  let stored: StoredGame | undefined;

  /** The source is a file, or the id of a game in the history. */
  async function readRecord(event: RecordsEvent): Promise<CheckedRecord> {
    assertEvent(event, 'READ');
    const { source } = event;
    stored = undefined;
    if (source instanceof File) {
      return check(await readRecordFile(source), source.name);
    }
    const listed = await readListed(String(source), onScreen);
    stored = listed.stored;
    return check(parseJson(listed.text, 'The saved game'), 'The saved game');
  }

  function leaveWith(checked: CheckedRecord | null, purpose: HandedRecord['purpose']): void {
    // Anybody can write a file, so a game that goes on from one sets no best score.
    const record = checked && (stored ? checked.record : { ...checked.record, isAssisted: true });
    // The page starts actors for it, which must not happen inside this one's own step.
    queueMicrotask(() => {
      close();
      return record && handOver({ record, purpose, stored });
    });
  }

  return useFlow(
    recordsMachine.provide({
      actors: {
        readRecord: fromPromise(({ input }) => readRecord(input)),
        deleteChosen: fromPromise(async ({ input: id }) =>
          unreadableText(id) === undefined ? deleteGame(id) : removeStored(id),
        ),
      },
      guards: { losesGameInProgress: () => isInProgress(onScreen.match) && !onScreen.isKept },
      actions: {
        watch: ({ context }) => leaveWith(context.checked, 'watch'),
        playOn: ({ context }) => leaveWith(context.checked, 'play'),
        listAgain: onDeleted,
      },
    }),
  );
}
