import type { JSX } from 'solid-js';
import styles from './fields.module.css';

export interface ToggleProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Toggle(props: ToggleProps): JSX.Element {
  return (
    <label class={styles.field}>
      {props.label}
      <input
        type="checkbox"
        role="switch"
        class={styles.toggle}
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
