import { createSignal, Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import type { Purpose } from '../../../machines/shell';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { Tabs } from '../../ui/Tabs';
import { BackupPanel } from '../backup/BackupPanel';
import { notify } from '../messages/notices';
import { downloadListed, startRecordsFlow } from './flow';
import { readListing } from './listing';
import type { Listing, OnScreen } from './listing';
import { RecordList } from './RecordList';
import { RecordOffer } from './RecordOffer';
import { RecordRefusal } from './RecordRefusal';
import styles from './Records.module.css';
import { Tallies } from './Tallies';

export interface RecordsProps extends OnScreen {
  readonly onClose: () => void;
}

const TABS = ['History', 'Tallies', 'Backup'] as const;

/** The Records dialog, and the questions that open over it. */
export default function Records(props: RecordsProps): JSX.Element {
  const [tab, setTab] = createSignal<(typeof TABS)[number]>('History');
  const [listing, setListing] = createSignal<Listing>();
  const list = (): void => void readListing(props).then(setListing);
  list();
  // eslint-disable-next-line solid/reactivity -- the chart reads these when it needs them
  const { snapshot, send } = startRecordsFlow(props, () => props.onClose(), list);
  const confirm = (): void => send({ type: 'CONFIRM' });
  const cancel = (): void => send({ type: 'CANCEL' });
  const read = (source: File | string, purpose: Purpose): void =>
    send({ type: 'READ', source, purpose });
  const save = (id: string): void =>
    void downloadListed(id, props).catch((error: unknown) => notify({ text: messageOf(error) }));

  return (
    <>
      <Dialog title="Records" class={styles.dialog} onClose={props.onClose}>
        <Tabs label="Records" names={TABS} chosen={tab()} onChoose={setTab}>
          <div class={styles.page} aria-busy={!listing()}>
            <Switch>
              <Match when={tab() === 'History'}>
                <div class={styles.lead}>
                  <p role="status">
                    {snapshot().matches('reading')
                      ? 'Reading the record…'
                      : 'Every game saves itself, and stays here until you delete it.'}
                  </p>
                  <FileButton label="Open a record" onFiles={([file]) => read(file, 'ask')} />
                </div>
                <Show when={listing()} fallback={<p>Loading…</p>}>
                  {(listed) => (
                    <RecordList
                      {...listed()}
                      currentId={props.gameId}
                      onContinue={(id) => read(id, 'play')}
                      onWatch={(id) => read(id, 'watch')}
                      onDownload={save}
                      onDelete={(key) => send({ type: 'DELETE', key })}
                    />
                  )}
                </Show>
              </Match>
              <Match when={tab() === 'Tallies' && listing()}>
                {(listed) => <Tallies games={listed().games} />}
              </Match>
              <Match when={tab() === 'Backup'}>
                <BackupPanel onRestored={list} />
              </Match>
            </Switch>
          </div>
        </Tabs>
      </Dialog>
      <Show when={snapshot().matches('offering') && snapshot().context.checked}>
        {(checked) => (
          <RecordOffer
            checked={checked()}
            onWatch={() => send({ type: 'WATCH' })}
            onPlayOn={() => send({ type: 'PLAY_ON' })}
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
          text="This browser has not saved it. To keep that game, cancel and download it first."
          confirmLabel="Replace it"
          onConfirm={confirm}
          onCancel={cancel}
        />
      </Show>
      <Show when={snapshot().matches('confirmingDelete')}>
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
