import { batch, createMemo, createSignal, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { EMPTY_DRAFT, listsMachine, withLines, withTyped } from '../../../machines/wheel';
import type { ListDraft, ListsContext, ListSource, TypedPuzzle } from '../../../machines/wheel';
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
        readSource: fromPromise(({ input }) => readSource(input)),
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

  /** The draft, with all that has been typed and not yet added to it. */
  const work = createMemo((): ListDraft => {
    const typed = pending();
    return withLines(typed ? withTyped(draft(), typed) : draft(), lines());
  });
  const kept = keepDraft(work);

  /** Takes the typing into the draft, before anything else is done with it. */
  function settle(): void {
    const settled = work();
    if (settled !== draft()) {
      batch(() => {
        send({ type: isEditing() ? 'EDIT' : 'OPEN', draft: settled });
        setPending(undefined);
        setLines('');
      });
    }
  }

  function read(source: ListSource): void {
    settle();
    send({ type: 'READ', source });
  }

  function leaveEditor(type: 'SAVE' | 'BACK'): void {
    settle();
    send({ type });
  }

  /** Lines that were typed among the lists stay behind, as unsaved work of their own. */
  function open(opened: ListDraft, resumed?: { id: string; revision: string }): void {
    batch(() => {
      kept.begin(resumed);
      setLines('');
      send({ type: 'OPEN', draft: opened });
    });
  }

  function busyText(): string | undefined {
    if (snapshot().matches({ editing: 'reading' })) {
      return 'Reading…';
    }
    return snapshot().matches({ editing: 'saving' }) ? 'Saving…' : undefined;
  }

  function nameToDelete(): string {
    const list = lists().find(({ id }) => id === context().listId);
    return list && 'name' in list ? `“${list.name}”` : 'It';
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
        onClose={() => (isEditing() ? leaveEditor('BACK') : props.onClose())}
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
              onEdit={(list) => open({ ...EMPTY_DRAFT, ...list })}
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
            onSave={() => leaveEditor('SAVE')}
            onBack={() => leaveEditor('BACK')}
          />
        </Show>
      </Dialog>
      <Show when={snapshot().can({ type: 'CONFIRM' })}>
        <ConfirmDialog
          title={isEditing() ? 'Discard your changes?' : 'Delete this list?'}
          text={
            isEditing()
              ? 'They have not been saved.'
              : `${nameToDelete()} will be gone from this device. Export it first to keep a copy.`
          }
          confirmLabel={isEditing() ? 'Discard' : 'Delete'}
          onConfirm={() => send({ type: 'CONFIRM' })}
          onCancel={() => send({ type: 'CANCEL' })}
        />
      </Show>
    </>
  );
}
