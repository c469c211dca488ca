import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './StatusLine.module.css';

export interface StatusLineProps {
  readonly headline?: string;
  /** What has just happened, or why something did not. */
  readonly news?: string;
  readonly instruction: string;
  /** A paired turn has a colour of its own. */
  readonly isPaired?: boolean;
}

export function StatusLine(props: StatusLineProps): JSX.Element {
  return (
    <p class={styles.status} data-paired={props.isPaired}>
      <Show when={props.news} fallback={<b>{props.headline ?? 'No turns: anyone may move'}</b>}>
        <b class={styles.news}>{props.news}</b>
      </Show>{' '}
      <span>{props.instruction}</span>
    </p>
  );
}
