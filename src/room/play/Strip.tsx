import Bot from 'lucide-solid/icons/bot';
import Eye from 'lucide-solid/icons/eye';
import Hourglass from 'lucide-solid/icons/hourglass';
import WifiOff from 'lucide-solid/icons/wifi-off';
import { createEffect, createSignal, Index, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { SeatCard } from '../people/seats';
import styles from './Strip.module.css';

export interface StripProps {
  readonly cards: readonly SeatCard[];
  readonly yourSeat: number | null;
  /** The play time. */
  readonly now: () => number;
  /** Takes the place of the seats: a lost connection, or a refusal. */
  readonly alert?: string;
  /** Stands beside the seats, or on a phone in their place. */
  readonly news?: string;
  readonly children?: JSX.Element;
}

function Countdown(props: { readonly deadline: number; readonly now: () => number }): JSX.Element {
  const [seconds, setSeconds] = createSignal(0);
  createEffect(() => {
    const count = (): number =>
      setSeconds(Math.max(0, Math.ceil((props.deadline - props.now()) / 1000)));
    const ticking = setInterval(count, 250);
    count();
    onCleanup(() => clearInterval(ticking));
  });
  return <b role="timer">{seconds()} s</b>;
}

/** One line above the game: who is connected, and who is being waited for. */
export function Strip(props: StripProps): JSX.Element {
  return (
    <section class={styles.strip} aria-label="Room" data-has-alert={props.alert !== undefined}>
      <p class={styles.alert} role="status">
        {props.alert}
      </p>
      <ul class={styles.seats} hidden={props.alert !== undefined}>
        <Show when={props.yourSeat === null}>
          <li class={styles.watching}>
            <Eye aria-hidden="true" /> Watching
          </li>
        </Show>
        <Index each={props.cards}>
          {(card, seat) => (
            <li aria-current={card().isAwaited} data-is-away={!card().bot && !card().isConnected}>
              <Show when={card().isAwaited}>
                <Hourglass role="img" aria-label="Waiting for" aria-hidden="false" />
              </Show>
              <Show when={card().bot}>
                <Bot role="img" aria-label="Bot" aria-hidden="false" />
              </Show>
              <bdi>{card().name}</bdi>
              <Show when={seat === props.yourSeat}>
                <b>(you)</b>
              </Show>
              <Show when={!card().bot && !card().isConnected}>
                <WifiOff role="img" aria-label="Not connected" aria-hidden="false" />
              </Show>
              <Show when={card().deadline}>
                {(deadline) => <Countdown deadline={deadline()} now={props.now} />}
              </Show>
            </li>
          )}
        </Index>
      </ul>
      <Show when={!props.alert && props.news}>
        <p class={styles.news}>{props.news}</p>
      </Show>
      {props.children}
    </section>
  );
}
