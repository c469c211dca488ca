import type { JSX } from 'solid-js';
import styles from './room.module.css';

export interface CardProps {
  readonly title: string;
  readonly children: JSX.Element;
}

/** One question or message, alone in the middle of the page. */
export function Card(props: CardProps): JSX.Element {
  return (
    <div class={styles.hall}>
      <section class={styles.card}>
        <img src="icon.svg" alt="" width="56" height="56" />
        <h2>{props.title}</h2>
        {props.children}
      </section>
    </div>
  );
}
