import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Select.module.css';

export interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A dropdown under its label. */
export function Select<Value>(props: SelectProps<Value>): JSX.Element {
  function choose(place: number): void {
    const option = props.options[place];
    if (option) {
      props.onChange(option.value);
    }
  }
  return (
    <label class={styles.field}>
      {props.label}
      <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        <Index each={props.options}>
          {(option) => (
            <option value={String(option().value)} selected={option().value === props.value}>
              {option().label}
            </option>
          )}
        </Index>
      </select>
    </label>
  );
}
