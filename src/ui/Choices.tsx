import { createUniqueId, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './fields.module.css';

export interface ChoicesProps<Value> {
  readonly label: string;
  /** Only a screen reader gets the label. */
  readonly isLabelHidden?: boolean;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A row of radio buttons, drawn as one control. */
export function Choices<Value>(props: ChoicesProps<Value>): JSX.Element {
  const name = createUniqueId();
  return (
    <div class={styles.field} role="radiogroup" aria-labelledby={name}>
      <span id={name} class={props.isLabelHidden ? 'visually-hidden' : undefined}>
        {props.label}
      </span>
      <span class={styles.choices}>
        <Index each={props.options}>
          {(option) => (
            <label class={styles.choice}>
              <input
                type="radio"
                name={name}
                checked={option().value === props.value}
                onChange={() => props.onChange(option().value)}
              />
              {option().label}
            </label>
          )}
        </Index>
      </span>
    </div>
  );
}
