import type { JSX } from 'solid-js';
import styles from './Plaque.module.css';

export interface PlaqueProps {
  readonly label: string;
  readonly text: string;
}

/** A lit sign that says what is at stake. */
export function Plaque(props: PlaqueProps): JSX.Element {
  return (
    <p class={styles.plaque}>
      <span>{props.label}</span> <b>{props.text}</b>
    </p>
  );
}
