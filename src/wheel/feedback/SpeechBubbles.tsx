import { createMemo, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { seatColour } from '../art/seat-colours';
import type { Remark } from './remarks';
import styles from './SpeechBubbles.module.css';

export interface SpeechBubblesProps {
  /** Oldest first. */
  readonly remarks: readonly Remark[];
}

/** Fills its box from the bottom. Bubbles that no longer fit drop out whole. */
export function SpeechBubbles(props: SpeechBubblesProps): JSX.Element {
  // Each view brings new objects. A remark that is still there keeps its old one, and so its bubble.
  const remarks = createMemo<readonly Remark[]>(
    (shown) => props.remarks.map((remark) => shown.find(({ id }) => id === remark.id) ?? remark),
    [],
  );
  return (
    <ol class={styles.stack} aria-label="What was said, newest first">
      <For each={remarks().toReversed()}>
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
