import Bot from 'lucide-solid/icons/bot';
import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { counted } from '../../../machines/kit';
import { MAX_PLAYERS } from '../../../machines/witch';
import styles from './PlayerButtons.module.css';

export interface PlayerButtonsProps {
  /** How many people play. */
  readonly players: number;
  readonly hasBot: boolean;
  /** Why no game can be started now. */
  readonly whyNot?: string;
  readonly onPick: (players: number) => void;
  readonly onPickBot: () => void;
  readonly onRefused: (reason: string) => void;
}

const COUNTS = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);

/** Buttons, and not radios, as each begins a new game, which the player may yet call off. */
export function PlayerButtons(props: PlayerButtonsProps): JSX.Element {
  function pick(count: number): void {
    if (props.whyNot !== undefined) {
      props.onRefused(props.whyNot);
    } else if (count !== props.players) {
      props.onPick(count);
    }
  }

  return (
    <div role="group" aria-label="Players" class={styles.players}>
      <span aria-hidden="true">Players</span>
      <For each={COUNTS}>
        {(count) => (
          <button
            type="button"
            aria-label={counted(count, 'player')}
            aria-current={count === props.players}
            aria-disabled={props.whyNot !== undefined}
            title={props.whyNot}
            onClick={() => pick(count)}
          >
            {count}
          </button>
        )}
      </For>
      <button
        type="button"
        aria-label="Play against a bot"
        aria-haspopup="dialog"
        aria-current={props.hasBot}
        aria-disabled={props.whyNot !== undefined}
        title={props.whyNot ?? 'Play against a bot'}
        onClick={() =>
          props.whyNot === undefined ? props.onPickBot() : props.onRefused(props.whyNot)
        }
      >
        <Bot aria-hidden="true" />
      </button>
    </div>
  );
}
