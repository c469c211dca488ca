import { batch, createMemo, createSignal, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise, waitFor } from 'xstate';
import {
  draftOfList,
  EMPTY_DRAFT,
  listsMachine,
  withLines,
  withTyped,
} from '../../../machines/wheel';
import type {
  ImportResult,
  ListDraft,
  ListsContext,
  ListSource,
  TypedPuzzle,
} from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { ProblemList } from '../../ui/ProblemList';
import { keepDraft } from './keep-draft';
import { ListEditor } from './ListEditor';
import styles from './ListsDialog.module.css';
import { SavedLists } from './SavedLists';
import { sourceOf } from './source-of';
import { deleteList, readStoredLists, storeList } from './store';
import { exportList, LIST_FILES, readSource } from './transfer';

export interface ListsDialogProps {
  readonly listId: string | null;
  /** A paste that opened the dialog. */
  readonly source?: ListSource;
  readonly onChange: (listId: string | null) => void;
  readonly onClose: () => void;
}

/** Runs the lists' chart: the device's lists, and the editor of one. */
export function ListsDialog(props: ListsDialogProps): JSX.Element {
  let discarding = Promise.resolve();

  async function remove({ listId }: ListsContext): Promise<undefined> {
    await deleteList(listId ?? '');
    if (listId === props.listId) {
      props.onChange(null);
    }
  }

  async function save({ draft }: ListsContext): Promise<string | null> {
    const id = await storeList(draft);
    await kept.discard();
    return id;
  }

  const { actor, snapshot } = useFlow(
    listsMachine.provide({
      actors: {
        loadLists: fromPromise(() => discarding.then(readStoredLists)),
        readSource: fromPromise(({ input }) => readOrGiveBack(input)),
        storeList: fromPromise(({ input }) => save(input)),
        deleteList: fromPromise(({ input }) => remove(input)),
      },
      actions: { discardBackup: () => void (discarding = kept.discard()) },
    }),
    // eslint-disable-next-line solid/reactivity -- only the paste that opened the dialog is its input
    { input: props.source },
  );
  // An observer's `complete` would not do: closing the dialog stops the actor, which calls it too.
  actor.subscribe(({ status, context: { listId } }) => {
    if (status === 'done') {
      props.onChange(listId);
      props.onClose();
    }
  });
  const { send } = actor;
  const context = (): ListsContext => snapshot().context;
  const isEditing = createMemo(() => snapshot().matches('editing'));
  const draft = createMemo(() => context().draft);
  const lists = createMemo(() => context().lists);
  const [isDraggedOver, setDraggedOver] = createSignal(false);
  const [pending, setPending] = createSignal<TypedPuzzle>();
  const [lines, setLines] = createSignal('');

  const withPending = createMemo((): ListDraft => {
    const typed = pending();
    return typed ? withTyped(draft(), typed) : draft();
  });
  /** The draft, with all that has been typed and not yet added to it. */
  const work = createMemo(() => withLines(withPending(), lines()));
  // eslint-disable-next-line solid/reactivity -- it is read in an effect there
  const kept = keepDraft(work);

  /** Takes the form's typing into the draft, before anything else is done with it. */
  function settle(settled = withPending()): void {
    if (settled !== draft()) {
      batch(() => {
        send({ type: 'EDIT', draft: settled });
        setPending(undefined);
      });
    }
  }

  /** A second paste waits for the first. */
  function read(source: ListSource): void {
    if (busyText()) {
      waitFor(actor, (now) => now.can({ type: 'READ', source })).then(
        () => read(source),
        () => undefined,
      );
    } else {
      settle();
      send({ type: 'READ', source });
    }
  }

  /** Typed lines that turn out to be no list go back into their box. */
  async function readOrGiveBack(now: ListsContext): Promise<ImportResult> {
    try {
      return await readSource(now);
    } catch (error) {
      if (now.source && 'text' in now.source && now.source.typedFor) {
        setLines(now.source.text);
      }
      throw error;
    }
  }

  function saveAndPlay(): void {
    const text = lines();
    setLines('');
    if (text.trim() === '') {
      settle();
      send({ type: 'SAVE' });
    } else {
      read({ text, typedFor: 'saving' });
    }
  }

  function leaveEditor(): void {
    if (!busyText()) {
      settle(work());
      setLines('');
      send({ type: 'BACK' });
    }
  }

  /** Lines that were typed among the lists come along into a new list. Otherwise they stay behind, as unsaved work. */
  function open(opened: ListDraft, resumed?: { id: string; revision: string }): void {
    batch(() => {
      if (opened !== EMPTY_DRAFT) {
        kept.begin(resumed);
        setLines('');
      }
      send({ type: 'OPEN', draft: opened });
    });
  }

  function busyText(): string | undefined {
    if (snapshot().matches({ editing: 'reading' })) {
      return 'Reading…';
    }
    return snapshot().matches({ editing: 'saving' }) ? 'Saving…' : undefined;
  }

  function deletionText(): string {
    const list = lists().find(({ id }) => id === context().listId);
    return list && 'name' in list
      ? `“${list.name}” will be gone from this device. Export it first to keep a copy.`
      : 'It will be gone from this device.';
  }

  /** One line pasted into a field is typing. Anything else is a list. */
  function takePaste(event: ClipboardEvent): void {
    const source = sourceOf(event.clipboardData);
    const isLine = source && 'text' in source && !/[\n\t]/.test(source.text.trim());
    if (source && !(isLine && event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      read(source);
    }
  }

  function takeDrop(event: DragEvent): void {
    event.preventDefault();
    setDraggedOver(false);
    const source = sourceOf(event.dataTransfer);
    if (source) {
      read(source);
    }
  }

  // On the window, since a paste or a drop may land on the dialog's backdrop or on no element.
  const listening = new AbortController();
  const options = { signal: listening.signal };
  onCleanup(() => listening.abort());
  window.addEventListener('paste', takePaste, options);
  window.addEventListener('drop', takeDrop, options);
  window.addEventListener('dragleave', () => setDraggedOver(false), options);
  window.addEventListener(
    'dragover',
    (event) => {
      event.preventDefault();
      setDraggedOver(true);
    },
    options,
  );

  return (
    <>
      <Dialog
        title={isEditing() ? (draft().id === null ? 'New list' : 'Edit list') : 'Puzzle lists'}
        class={[styles.dialog, isEditing() && styles.wide, isDraggedOver() && styles.draggedOver]
          .filter(Boolean)
          .join(' ')}
        onClose={() => (isEditing() ? leaveEditor() : props.onClose())}
      >
        <Show when={context().problem}>
          {(problem) => (
            <div class={styles.problem}>
              <ProblemList problem={problem()} />
              <Show when={problem().file}>
                <FileButton
                  label="Retry with a file"
                  accept={LIST_FILES}
                  onFiles={([file]) => read({ file })}
                />
              </Show>
            </div>
          )}
        </Show>
        <Show
          when={isEditing()}
          fallback={
            <SavedLists
              lists={lists()}
              listId={props.listId}
              onRead={read}
              lines={lines()}
              onLines={setLines}
              onEdit={(list) => open(list ? draftOfList(list) : EMPTY_DRAFT)}
              onResume={(unsaved) => open(unsaved.draft, unsaved)}
              onChoose={(listId) => send({ type: 'CHOOSE', listId })}
              onDelete={(listId) => send({ type: 'DELETE', listId })}
            />
          }
        >
          <ListEditor
            draft={draft()}
            busyText={busyText()}
            onRead={read}
            onEdit={(edited) => send({ type: 'EDIT', draft: edited })}
            pending={pending()}
            lines={lines()}
            onPending={setPending}
            onLines={setLines}
            onExport={() => exportList(work())}
            onSave={saveAndPlay}
            onBack={leaveEditor}
          />
        </Show>
      </Dialog>
      <Show when={snapshot().can({ type: 'CONFIRM' })}>
        <ConfirmDialog
          title={isEditing() ? 'Discard your changes?' : 'Delete this list?'}
          text={isEditing() ? 'They have not been saved.' : deletionText()}
          confirmLabel={isEditing() ? 'Discard' : 'Delete'}
          onConfirm={() => send({ type: 'CONFIRM' })}
          onCancel={() => send({ type: 'CANCEL' })}
        />
      </Show>
    </>
  );
}
