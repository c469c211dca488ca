import type { JSX } from 'solid-js';
import fields from '../../ui/fields.module.css';

export interface ListFieldProps {
  /** Null is the shipped list. */
  readonly listId: string | null;
  readonly onChange: (listId: string | null) => void;
}

/** Names the list that the game is dealt from. */
export function ListField(props: ListFieldProps): JSX.Element {
  return (
    <div class={fields.field}>
      Puzzles
      <b>{props.listId ?? 'Town puzzles'}</b>
    </div>
  );
}
