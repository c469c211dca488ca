import ListPlus from 'lucide-solid/icons/list-plus';
import { createEffect, createSignal, on, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { ListSource } from '../../../machines/wheel';
import { notify } from '../../app/messages/notices';
import { Button } from '../../ui/Button';
import fields from '../../ui/fields.module.css';
import { isFocusOutsidePlay } from '../../ui/focus';
import styles from './ListField.module.css';
import type { ListsDialog } from './ListsDialog';
import { sourceOf } from './source-of';
import { readOwnList, SHIPPED_NAME } from './store';

export interface ListFieldProps {
  /** Null is the shipped list. */
  readonly listId: string | null;
  readonly onChange: (listId: string | null) => void;
}

/** Names the list that the game is dealt from. Its button, or a paste anywhere, opens the lists. */
export function ListField(props: ListFieldProps): JSX.Element {
  const [name, setName] = createSignal('');
  const [opened, setOpened] = createSignal<{ Dialog: typeof ListsDialog; source?: ListSource }>();

  async function showName(listId: string | null): Promise<void> {
    const list = listId === null ? undefined : await readOwnList(listId).catch(() => undefined);
    if (listId === props.listId) {
      setName(list?.name ?? SHIPPED_NAME);
    }
  }
  createEffect(on([() => props.listId, opened], ([listId]) => void showName(listId)));

  function open(source?: ListSource): void {
    import('./ListsDialog').then(
      (module) => setOpened({ Dialog: module.ListsDialog, source }),
      () => notify({ text: 'The list editor could not be fetched. Reload the page to try again.' }),
    );
  }

  function openOnPaste(event: ClipboardEvent): void {
    const source = sourceOf(event.clipboardData);
    if (source && !opened() && !isFocusOutsidePlay()) {
      open(source);
    }
  }
  document.addEventListener('paste', openOnPaste);
  onCleanup(() => document.removeEventListener('paste', openOnPaste));

  return (
    <div class={`${fields.field} ${styles.field}`}>
      Puzzles
      <b class={styles.name}>{name()}</b>
      <Button icon={ListPlus} onClick={() => open()}>
        Your lists
      </Button>
      <Show when={opened()} keyed>
        {({ Dialog, source }) => (
          <Dialog
            listId={props.listId}
            source={source}
            onChange={props.onChange}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Show>
    </div>
  );
}
