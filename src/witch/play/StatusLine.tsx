import SkipForward from 'lucide-solid/icons/skip-forward';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from './StatusLine.module.css';

export type Tone = 'plain' | 'good' | 'bad';

export interface StatusLineProps {
  readonly text: string;
  readonly tone: Tone;
  /** The seconds left of a peek. */
  readonly countdown?: number;
  readonly canSkip: boolean;
  readonly onSkip: () => void;
}

export function StatusLine(props: StatusLineProps): JSX.Element {
  return (
    <div class={styles.line} data-tone={props.tone}>
      {/* The shell's one live region does the announcing. */}
      <p role="status" aria-label="What to do" aria-live="off">
        {props.text}
      </p>
      <Show when={props.countdown}>
        <span role="timer">{props.countdown} s</span>
      </Show>
      <Show when={props.canSkip}>
        <Button look="quiet" icon={SkipForward} class={styles.skip} onClick={props.onSkip}>
          Skip
        </Button>
      </Show>
    </div>
  );
}
