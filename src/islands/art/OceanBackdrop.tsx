import type { JSX } from 'solid-js';
import styles from './art.module.css';

/** Deep sea like an old chart. It fills its nearest positioned ancestor. */
export function OceanBackdrop(): JSX.Element {
  return <div class={styles.backdrop} aria-hidden="true" />;
}
