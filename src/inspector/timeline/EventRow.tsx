import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { TimelineEntry } from '../../../machines/inspector';
import styles from './Timeline.module.css';
import type { EntryWords } from './words';

export interface EventRowProps {
  readonly entry: TimelineEntry;
  readonly words: EntryWords;
}

export function EventRow(props: EventRowProps): JSX.Element {
  return (
    <div class={styles.event} data-idle={props.entry.effects ? undefined : ''}>
      <span class={styles.time}>{props.words.time}</span>{' '}
      <span class={styles.line}>
        <b>{props.words.event}</b> <code>{props.words.payload}</code>
      </span>{' '}
      <span class={styles.parties}>
        {props.entry.from} → {props.entry.to}
      </span>{' '}
      <span class={styles.outcome}>
        {props.words.outcome}
        <Show when={props.words.actions}>
          <i> / {props.words.actions}</i>
        </Show>
      </span>
    </div>
  );
}
