import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './ClueCard.module.css';

export interface Portrait {
  readonly name: string;
  readonly description: string;
  readonly url?: string;
  /** In a pair of words, what goes with the name. */
  readonly match?: string;
}

export interface ClueCardProps {
  readonly heading: string;
  readonly text: string;
  readonly pictureUrl?: string;
}

export function ClueCard(props: ClueCardProps): JSX.Element {
  return (
    <div role="note" aria-label="Description" class={styles.card} tabIndex={0}>
      <Show when={props.pictureUrl}>{(url) => <img src={url()} alt="" />}</Show>
      <p>
        <strong>{props.heading}</strong> {props.text}
      </p>
    </div>
  );
}
