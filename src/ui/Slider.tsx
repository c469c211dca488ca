import type { JSX } from 'solid-js';
import styles from './fields.module.css';

export interface SliderProps {
  readonly label: string;
  /** From 0 to 1. */
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function Slider(props: SliderProps): JSX.Element {
  return (
    <label class={styles.field}>
      {props.label}
      <input
        type="range"
        class={styles.slider}
        step={5}
        value={props.value * 100}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
