import { createMemo, on, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/FileButton';
import { startRecordsFlow } from './flow';
import type { OnScreen } from './flow';
import { RecordList } from './RecordList';
import { RecordOffer } from './RecordOffer';
import { RecordRefusal } from './RecordRefusal';
import styles from './Records.module.css';
import { listRows } from './rows';

export interface RecordsProps extends OnScreen {
  readonly onClose: () => void;
}

/** The Records dialog, and the questions that open over it. */
export default function Records(props: RecordsProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- the chart reads these when it needs them
  const flow = startRecordsFlow(props, () => props.onClose());
  const { snapshot } = flow;
  const isDeleting = createMemo(() => snapshot().matches('confirmingDelete'));
  const rows = createMemo(on(isDeleting, () => listRows(props.match, props.saveKey)));
  const confirm = (): void => flow.send({ type: 'CONFIRM' });
  const cancel = (): void => flow.send({ type: 'CANCEL' });
  const read = (source: File, isOnlyToWatch: boolean): void =>
    flow.send({ type: 'READ', source, isOnlyToWatch });
  const save = (file: File): void => download(file.name, file);

  return (
    <>
      <Dialog title="Records" class={styles.dialog} onClose={props.onClose}>
        <div class={styles.lead}>
          <p role="status">
            {snapshot().matches('reading')
              ? 'Reading the record…'
              : 'Games save themselves after every move. Download one to keep it, or to open it on another device.'}
          </p>
          <FileButton
            look="primary"
            label="Open a record"
            onFiles={([file]) => read(file, false)}
          />
        </div>
        <RecordList
          rows={rows()}
          onWatch={(row) => read(row.file(), true)}
          onDownload={(row) => save(row.file())}
          onDelete={(key) => flow.send({ type: 'DELETE', key })}
          onContinue={props.onClose}
        />
      </Dialog>
      <Show when={snapshot().matches('offering') && snapshot().context.checked}>
        {(checked) => (
          <RecordOffer
            checked={checked()}
            onWatch={() => flow.send({ type: 'WATCH' })}
            onPlayOn={() => flow.send({ type: 'PLAY_ON' })}
            onCancel={cancel}
          />
        )}
      </Show>
      <Show when={snapshot().context.problem}>
        {(problem) => <RecordRefusal problem={problem()} backTo="the records" onClose={cancel} />}
      </Show>
      <Show when={snapshot().matches('confirmingPlayOn')}>
        <ConfirmDialog
          title="Replace the game in progress?"
          text="The record takes its place. To keep that game, cancel and download it first."
          confirmLabel="Replace it"
          onConfirm={confirm}
          onCancel={cancel}
        />
      </Show>
      <Show when={isDeleting()}>
        <ConfirmDialog
          title="Delete it from this device?"
          text="Unless you have downloaded it, it is gone for good."
          confirmLabel="Delete"
          onConfirm={confirm}
          onCancel={cancel}
        />
      </Show>
    </>
  );
}
