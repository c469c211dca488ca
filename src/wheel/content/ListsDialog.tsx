import { createMemo, createSignal, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { EMPTY_DRAFT, listsMachine } from '../../../machines/wheel';
import type { ListsContext, ListSource } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { ProblemList } from '../../ui/ProblemList';
import { ListEditor } from './ListEditor';
import styles from './ListsDialog.module.css';
import { SavedLists } from './SavedLists';
import { sourceOf } from './source-of';
import { deleteList, readStoredLists, storeList } from './store';
import { LIST_FILES, readSource } from './transfer';

export interface ListsDialogProps {
  readonly listId: string | null;
  /** A paste that opened the dialog. */
  readonly source?: ListSource;
  readonly onChange: (listId: string | null) => void;
  readonly onClose: () => void;
}

/** Runs the lists' chart: the device's lists, and the editor of one. */
export function ListsDialog(props: ListsDialogProps): JSX.Element {
  async function remove({ listId }: ListsContext): Promise<undefined> {
    await deleteList(listId ?? '');
    if (listId === props.listId) {
      props.onChange(null);
    }
  }

  const { actor, snapshot } = useFlow(
    listsMachine.provide({
      actors: {
        loadLists: fromPromise(async () => readStoredLists()),
        readSource: fromPromise(({ input }) => readSource(input)),
        storeList: fromPromise(async ({ input }) => storeList(input.draft)),
        deleteList: fromPromise(({ input }) => remove(input)),
      },
    }),
    // eslint-disable-next-line solid/reactivity -- only the paste that opened the dialog is its input
    { input: props.source },
  );
  actor.subscribe({
    complete() {
      props.onChange(actor.getSnapshot().context.listId);
      props.onClose();
    },
  });
  const { send } = actor;
  const context = (): ListsContext => snapshot().context;
  const isEditing = createMemo(() => snapshot().matches('editing'));
  const draft = createMemo(() => context().draft);
  const lists = createMemo(() => context().lists);
  const [isDraggedOver, setDraggedOver] = createSignal(false);
  const read = (source: ListSource): void => send({ type: 'READ', source });

  function busyText(): string | undefined {
    if (snapshot().matches({ editing: 'reading' })) {
      return 'Reading…';
    }
    return snapshot().matches({ editing: 'saving' }) ? 'Saving…' : undefined;
  }

  function nameToDelete(): string {
    const list = lists().find(({ id }) => id === context().listId);
    return list && 'name' in list ? `“${list.name}”` : 'The list';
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
  window.addEventListener(
    'beforeunload',
    (event) => {
      if (actor.getSnapshot().context.draft.isChanged) {
        event.preventDefault();
      }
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
        onClose={() => (isEditing() ? send({ type: 'BACK' }) : props.onClose())}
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
              onEdit={(list) => send({ type: 'OPEN', draft: { ...EMPTY_DRAFT, ...list } })}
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
            onSave={() => send({ type: 'SAVE' })}
            onBack={() => send({ type: 'BACK' })}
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
