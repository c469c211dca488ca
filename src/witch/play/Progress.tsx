import type { JSX } from 'solid-js';
import styles from './Progress.module.css';

export interface ProgressProps {
  readonly hasNaming: boolean;
  readonly named: number;
  readonly pairs: number;
  readonly attempts: number;
}

export function Progress(props: ProgressProps): JSX.Element {
  return (
    <p class={styles.progress}>
      <span>
        {props.hasNaming ? 'Named' : 'Found'} <b>{`${props.named}/${props.pairs}`}</b>
      </span>{' '}
      <span>
        Attempts <b>{props.attempts}</b>
      </span>
    </p>
  );
}
