import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inFigures } from '../../../machines/wheel';
import { useUnit } from '../art/unit';
import styles from './Envelope.module.css';

export interface EnvelopeProps {
  /** Without a prize, the envelope is sealed. */
  readonly prize?: number;
}

export function Envelope(props: EnvelopeProps): JSX.Element {
  const unit = useUnit();
  return (
    <div
      class={styles.envelope}
      role="img"
      aria-label={
        props.prize === undefined
          ? 'The prize, in a sealed envelope'
          : `The envelope held ${inFigures(props.prize, unit())}`
      }
    >
      <Show when={props.prize}>{(prize) => <b>{inFigures(prize(), unit())}</b>}</Show>
      <svg viewBox="0 0 100 64">
        <path d="M0 0 50 34 100 0V60q0 4-4 4H4q-4 0-4-4Z" fill="#f0b73f" />
        <path d="M1 63 38 26M99 63 62 26" stroke="#b57a12" />
        <Show when={props.prize === undefined}>
          <path d="M0 0H100L50 38Z" fill="#ffe39a" stroke="#b57a12" stroke-linejoin="round" />
          <circle cx="50" cy="35" r="11" fill="#b3122e" />
          <path d="m50 28 2 5h5l-4 3.4 1.5 5.1-4.5-3-4.5 3L47 36.4 43 33h5Z" fill="#ffe39a" />
        </Show>
      </svg>
    </div>
  );
}
