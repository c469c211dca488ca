import Lightbulb from 'lucide-solid/icons/lightbulb';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Advice } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { chanceText, changeText } from '../../feedback/chance-text';
import styles from './HintBox.module.css';

type Told = Pick<Advice, 'advice' | 'reason' | 'chance'>;

const RANKS = ['Best', '2nd', '3rd'];

export interface HintBoxProps {
  readonly state: 'idle' | 'thinking' | 'shown' | 'failed';
  /** The best first, and which of them is marked. */
  readonly choices: readonly Told[];
  readonly place: number;
  readonly cause: string | null;
  readonly whyNot?: string;
  readonly onAsk: () => void;
  readonly onMark: (place: number) => void;
  readonly onRefused: (reason: string) => void;
  readonly onFollow: () => void;
  readonly onDismiss: () => void;
}

export const failureText = (cause: string): string =>
  `The hint failed: ${cause.replace(/\.$/, '')}.`;

/** The button that asks for a hint, and the card that answers. Its parent lays out the two. */
export function HintBox(props: HintBoxProps): JSX.Element {
  let askButton: HTMLButtonElement | undefined;
  const marked = (): Told | undefined => props.choices[props.place];
  const best = (): number => props.choices[0]?.chance ?? 0;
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
              {marked()?.advice ?? (props.cause === null ? 'Thinking…' : failureText(props.cause))}
            </b>{' '}
            {marked()?.reason}
          </p>
          <Show when={props.choices.length > 0}>
            <div class={styles.choices} role="group" aria-label="Your chance of winning">
              <Index each={props.choices}>
                {(choice, place) => (
                  <button
                    type="button"
                    aria-pressed={place === props.place}
                    title={`${choice().advice} Your chance of winning is then ${chanceText(choice().chance)}.`}
                    onClick={() => props.onMark(place)}
                  >
                    {RANKS[place]}{' '}
                    <strong>
                      {place === 0
                        ? `${chanceText(best())} to win`
                        : changeText(choice().chance - best(), 1)}
                    </strong>
                  </button>
                )}
              </Index>
            </div>
          </Show>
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
