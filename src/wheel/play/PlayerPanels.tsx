import Bot from 'lucide-solid/icons/bot';
import Lock from 'lucide-solid/icons/lock';
import User from 'lucide-solid/icons/user';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inFigures } from '../../../machines/wheel';
import { useUnit } from '../art/unit';
import styles from './PlayerPanels.module.css';
import { seatColour } from '../art/seat-colours';

export interface Player {
  readonly seat: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly money: number;
  readonly total: number;
  readonly isCurrent: boolean;
  readonly isLockedOut?: boolean;
}

export interface PlayerPanelsProps {
  readonly players: readonly Player[];
}

export function PlayerPanels(props: PlayerPanelsProps): JSX.Element {
  const unit = useUnit();
  return (
    <ul class={styles.panels} aria-label="Players">
      <Index each={props.players}>
        {(player) => (
          <li
            class={styles.panel}
            style={{ '--seat': seatColour(player().seat) }}
            aria-current={player().isCurrent}
          >
            <span class={styles.name}>
              <Show when={player().isBot} fallback={<User aria-hidden="true" />}>
                <Bot role="img" aria-label="Bot" aria-hidden="false" />
              </Show>
              <span title={player().name}>{player().name}</span>
              <Show when={player().isLockedOut}>
                <Lock role="img" aria-label="Locked out" aria-hidden="false" />
              </Show>
            </span>
            <Show when={inFigures(player().money, unit())} keyed>
              {(money) => (
                <span class={styles.money}>
                  <span class="visually-hidden">This round </span>
                  {money}
                </span>
              )}
            </Show>
            <span class={styles.total}>Total {inFigures(player().total, unit())}</span>
          </li>
        )}
      </Index>
    </ul>
  );
}
