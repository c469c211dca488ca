import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import type { EventRowProps } from './EventRow';
import styles from './SequenceRow.module.css';

export interface SequenceRowProps extends EventRowProps {
  readonly parties: readonly string[];
}

/** One message of a sequence diagram, with its share of every lifeline. */
export function SequenceRow(props: SequenceRowProps): JSX.Element {
  const from = (): number => props.parties.indexOf(props.entry.from);
  const to = (): number => props.parties.indexOf(props.entry.to);
  const direction = (): string => ['left', 'self', 'right'][Math.sign(to() - from()) + 1] ?? 'self';
  return (
    <div class={styles.row} style={{ '--lanes': props.parties.length }}>
      <Index each={props.parties}>{() => <span class={styles.lifeline} />}</Index>
      <span
        class={styles.message}
        data-direction={direction()}
        data-idle={props.entry.effects ? undefined : ''}
        style={{ '--first': Math.min(from(), to()), '--span': Math.abs(to() - from()) }}
      >
        <span class="visually-hidden">
          {props.entry.from} to {props.entry.to}:{' '}
        </span>
        <span class={styles.label}>
          {props.words.event}
          {props.entry.effects ? '' : ` (${props.entry.refusal ? 'refused' : 'ignored'})`}
        </span>
      </span>
    </div>
  );
}
