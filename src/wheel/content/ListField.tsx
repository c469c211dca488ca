import ListPlus from 'lucide-solid/icons/list-plus';
import { createResource } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import fields from '../../ui/fields.module.css';
import styles from './ListField.module.css';
import { readOwnList, SHIPPED_NAME } from './store';

export interface ListFieldProps {
  /** Null is the shipped list. */
  readonly listId: string | null;
  readonly whyNot?: string;
  readonly onOpen: () => void;
}

async function readName({ listId }: Pick<ListFieldProps, 'listId'>): Promise<string> {
  const list = listId === null ? undefined : await readOwnList(listId).catch(() => undefined);
  return list?.name ?? SHIPPED_NAME;
}

/** Names the list that the game is dealt from, beside the button that opens the lists. */
export function ListField(props: ListFieldProps): JSX.Element {
  // In an object, so that a list which is chosen again is read again: it may have a new name.
  const [name] = createResource(() => ({ listId: props.listId }), readName, { initialValue: '' });
  return (
    <div class={`${fields.field} ${styles.field}`}>
      Puzzles
      <b class={styles.name}>{name.latest}</b>
      <Button icon={ListPlus} whyNot={props.whyNot} onClick={props.onOpen}>
        Your lists
      </Button>
    </div>
  );
}
