import type { JSX } from 'solid-js';
import styles from './Progress.module.css';

export interface ProgressProps {
  readonly named: number;
  readonly pairs: number;
  readonly attempts: number;
}

export function Progress(props: ProgressProps): JSX.Element {
  return (
    <p class={styles.progress}>
      <span>
        Named <b>{`${props.named}/${props.pairs}`}</b>
      </span>{' '}
      <span>
        Attempts <b>{props.attempts}</b>
      </span>
    </p>
  );
}
