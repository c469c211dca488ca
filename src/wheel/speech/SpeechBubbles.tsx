import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { seatColour } from '../players/seat-colours';
import type { Remark } from './remarks';
import styles from './SpeechBubbles.module.css';

export interface SpeechBubblesProps {
  /** Oldest first. */
  readonly remarks: readonly Remark[];
}

/** Fills its box from the bottom. Bubbles that no longer fit drop out whole. */
export function SpeechBubbles(props: SpeechBubblesProps): JSX.Element {
  return (
    <ol class={styles.stack} aria-label="What was said, newest first">
      <For each={props.remarks.toReversed()}>
        {(remark) => (
          <li
            class={styles.bubble}
            data-voice={remark.voice}
            style={{ '--seat': seatColour(remark.seat) }}
          >
            <b>{remark.speaker}</b> {remark.text}
          </li>
        )}
      </For>
    </ol>
  );
}
