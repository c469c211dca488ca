import type { JSX } from 'solid-js';
import styles from './TextField.module.css';

export interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
  readonly isRequired?: boolean;
  /** Shows dots. Unlike a password field, it does not tempt the browser to save what is typed. */
  readonly isMasked?: boolean;
  readonly onInput: (value: string) => void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  return (
    <label class={styles.field}>
      {props.label}
      <input
        value={props.value}
        placeholder={props.hint}
        data-masked={props.isMasked}
        autocomplete="off"
        aria-invalid={props.isRequired && props.value.trim() === ''}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}
