import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Scoreboard.module.css';
import { signed } from '../feedback/words';

export interface ScoreboardProps {
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly seat: number;
  /** What the move on show did to the score of `seat`. */
  readonly gain: number;
}

export function Scoreboard(props: ScoreboardProps): JSX.Element {
  const isShared = (): boolean => props.scores.length > 1;
  return (
    <ul class={styles.scores} aria-label="Scores" data-players={props.scores.length}>
      <Index each={props.scores}>
        {(score, seat) => (
          <li aria-current={isShared() && seat === props.seat}>
            <span>{isShared() ? props.names[seat] : 'Score'}</span> <b>{score()}</b>
            <Show when={seat === props.seat && props.gain} keyed>
              {(gain) => (
                <i
                  class={styles.gain}
                  data-loss={gain < 0}
                  data-text={signed(gain)}
                  aria-hidden="true"
                />
              )}
            </Show>
          </li>
        )}
      </Index>
    </ul>
  );
}
