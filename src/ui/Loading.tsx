import type { JSX } from 'solid-js';
import styles from './Loading.module.css';

export function Loading(props: { readonly label: string }): JSX.Element {
  return (
    <div class={styles.loading}>
      <span class={styles.states} aria-hidden="true">
        <span />
        <span />
        <span />
      </span>
      {props.label}
    </div>
  );
}
