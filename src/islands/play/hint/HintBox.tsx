import Lightbulb from 'lucide-solid/icons/lightbulb';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Hint } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import styles from './HintBox.module.css';

export interface HintBoxProps {
  readonly state: 'idle' | 'thinking' | 'shown' | 'failed';
  readonly hint: Pick<Hint, 'advice' | 'reason'> | null;
  readonly cause: string | null;
  readonly whyNot?: string;
  readonly onAsk: () => void;
  readonly onRefused: (reason: string) => void;
  readonly onFollow: () => void;
  readonly onDismiss: () => void;
}

export const failureText = (cause: string): string =>
  `The hint failed: ${cause.replace(/\.$/, '')}.`;

/** The button that asks for a hint, and the card that answers. Its parent lays out the two. */
export function HintBox(props: HintBoxProps): JSX.Element {
  let askButton: HTMLButtonElement | undefined;
  // The card's buttons go when they are pressed, and would take the focus with them.
  function leaveFor(act: () => void): void {
    askButton?.focus({ preventScroll: true });
    act();
  }
  return (
    <>
      <Button
        ref={(element) => (askButton = element)}
        class={styles.ask}
        icon={Lightbulb}
        aria-keyshortcuts="H"
        data-hint-part="button"
        whyNot={props.whyNot}
        onRefused={props.onRefused}
        onClick={props.onAsk}
      >
        Hint
      </Button>
      <Show when={props.state !== 'idle'}>
        <div class={styles.card} role="group" aria-label="Hint" data-hint-part="card">
          <p>
            <b>
              {props.hint?.advice ??
                (props.cause === null ? 'Thinking…' : failureText(props.cause))}
            </b>{' '}
            {props.hint?.reason}
          </p>
          <div class={styles.answers}>
            <Button onClick={() => leaveFor(props.onDismiss)}>
              {props.state === 'thinking' ? 'Stop' : 'Dismiss'}
            </Button>
            <Show when={props.state === 'shown'}>
              <Button look="primary" onClick={() => leaveFor(props.onFollow)}>
                Do it
              </Button>
            </Show>
            <Show when={props.state === 'failed'}>
              <Button look="primary" onClick={() => leaveFor(props.onAsk)}>
                Retry
              </Button>
            </Show>
          </div>
        </div>
      </Show>
    </>
  );
}
