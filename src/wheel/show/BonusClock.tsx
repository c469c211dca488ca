import type { JSX } from 'solid-js';
import styles from './BonusClock.module.css';

const HURRY_SECONDS = 5;

export interface BonusClockProps {
  readonly seconds: number;
  readonly secondsLeft: number;
}

export function BonusClock(props: BonusClockProps): JSX.Element {
  return (
    <div
      class={styles.clock}
      style={{ '--left': props.secondsLeft / props.seconds }}
      data-is-hurried={props.secondsLeft <= HURRY_SECONDS}
      role="timer"
      aria-label="Seconds left"
    >
      <span>{props.secondsLeft}</span>
    </div>
  );
}
