import type { JSX } from 'solid-js';
import styles from './Breakpoints.module.css';

export interface BreakpointDotProps {
  /** The state or the transition, in words. */
  readonly place: string;
  readonly isSet: boolean;
  readonly onToggle: () => void;
}

export function BreakpointDot(props: BreakpointDotProps): JSX.Element {
  return (
    <button
      type="button"
      class={styles.dot}
      aria-label={`Stop at ${props.place}`}
      title={props.isSet ? 'Clear the breakpoint' : 'Set a breakpoint'}
      aria-pressed={props.isSet}
      onClick={() => props.onToggle()}
    />
  );
}
