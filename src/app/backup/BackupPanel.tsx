import Download from 'lucide-solid/icons/download';
import Upload from 'lucide-solid/icons/upload';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { counted, listText } from '../../../machines/kit';
import { backupMachine } from '../../../machines/shell';
import type { Restored } from '../../../machines/shell';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { ProblemList } from '../../ui/ProblemList';
import { useFlow } from '../hosting/flows';
import { changeSettings } from '../settings/settings';
import { conflictsWith, downloadBackup, mergeBackup } from './backup';
import { readBackupFile } from './backup-file';
import type { Backup } from './backup-file';
import styles from './BackupPanel.module.css';
import { ConflictDialog } from './ConflictDialog';

export interface BackupPanelProps {
  readonly onRestored: () => void;
}

const BUSY: Partial<Record<string, string>> = {
  writing: 'Writing the backup…',
  reading: 'Checking the backup…',
  merging: 'Restoring…',
};

function restoredText({ added, replaced }: Restored): string {
  const counts = Object.entries({ added, replaced })
    .filter(([, count]) => count > 0)
    .map(([verb, count]) => `${counted(count, 'thing')} ${verb}`);
  return counts.length > 0
    ? `Restored: ${listText(counts)}.`
    : 'Restored. No game, list, theme or scenario had to be added.';
}

export function BackupPanel(props: BackupPanelProps): JSX.Element {
  let backup: Backup = { settings: {}, items: [] };
  const { snapshot, send } = useFlow(
    backupMachine.provide({
      actors: {
        writeBackup: fromPromise<unknown>(downloadBackup),
        // The chart is given only what differs. The inspector would try to draw all the rest.
        readBackup: fromPromise(async ({ input }): Promise<readonly string[]> => {
          backup = await readBackupFile(Object(input).file);
          return conflictsWith(backup);
        }),
        mergeBackup: fromPromise(({ input }) => mergeBackup(backup, input.keeping)),
      },
      actions: {
        showRestored() {
          // The settings in use are read again from the device.
          changeSettings({});
          props.onRestored();
        },
      },
    }),
  );
  const busyText = (): string | undefined => BUSY[String(snapshot().value)];

  function news(): string | undefined {
    const { restored } = snapshot().context;
    if (restored) {
      return restoredText(restored);
    }
    return snapshot().matches({ ready: 'written' }) ? 'The backup has been downloaded.' : undefined;
  }

  return (
    <div class={styles.panel}>
      <section>
        <h3>Back up</h3>
        <p>
          One file holds every game, list, theme, scenario and draft, with your settings and best
          scores.
        </p>
        <Button
          look="primary"
          icon={Download}
          whyNot={busyText()}
          onClick={() => send({ type: 'BACK_UP' })}
        >
          Download a backup
        </Button>
      </section>
      <section>
        <h3>Restore</h3>
        <p>What a backup holds is added to what is here. Nothing is replaced unless you say so.</p>
        <FileButton
          label="Restore a backup"
          icon={Upload}
          whyNot={busyText()}
          onFiles={([file]) => send({ type: 'RESTORE', file })}
        />
      </section>
      <div class={styles.outcome}>
        <p role="status" aria-label="Backup">
          {busyText() ?? news()}
        </p>
        <Show when={snapshot().context.problem}>
          {(problem) => <ProblemList problem={problem()} />}
        </Show>
      </div>
      <Show when={snapshot().matches('asking')}>
        <ConflictDialog
          conflicts={snapshot().context.conflicts}
          onKeep={(keeping) => send({ type: 'KEEP', keeping })}
          onCancel={() => send({ type: 'CANCEL' })}
        />
      </Show>
    </div>
  );
}
