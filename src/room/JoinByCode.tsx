import { createSignal, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { readCode } from '../../machines/room';
import { GAMES } from '../app/routing/games';
import { Card } from './Card';
import { AskForm } from './invite/AskForm';
import styles from './room.module.css';
import { visits } from './visit/keys';
import { ownServer, routeTo } from './visit/links';

const ROOMS_LISTED = 5;
const NOT_A_CODE =
  'That is not a room’s code. A code has six characters, such as K7PXC3, and never a vowel, B, L, Q, S, V, Z, 0, 1, 2, 5 or 8.';

export interface JoinByCodeProps {
  /** What the address had in place of a code. */
  readonly mistyped?: string;
}

/** Takes a room's code, and lists the rooms that this device has been in. */
export function JoinByCode(props: JoinByCodeProps): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  const known = (): ReturnType<typeof visits>['keys'] =>
    visits()
      .keys.filter(({ game }) => game)
      .slice(0, ROOMS_LISTED);

  function join(text: string): void {
    const code = readCode(text.replace(/^.*#\/room\/|\?.*$/g, ''));
    setTyped(text);
    if (code) {
      location.assign(`#/${routeTo({ server: visits().server ?? ownServer(), code })}`);
    }
  }

  return (
    <Card title="Join a room">
      <AskForm
        label="The room’s code"
        initial={props.mistyped}
        isLiteral
        action="Next"
        problem={(typed() ?? props.mistyped) ? NOT_A_CODE : null}
        onAnswer={join}
      />
      <Show
        when={known().length > 0}
        fallback={<p>To open a room of your own, choose a game and press Play with friends.</p>}
      >
        <ul class={styles.known} aria-label="Your rooms">
          <For each={known()}>
            {(key) => (
              <li>
                <a href={`#/${routeTo(key)}`}>
                  Back to {GAMES.find(({ id }) => id === key.game)?.title} <b>{key.code}</b>
                </a>
              </li>
            )}
          </For>
        </ul>
      </Show>
    </Card>
  );
}
