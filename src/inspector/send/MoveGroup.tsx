import { createSignal, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from './Send.module.css';

const SHOWN_AT_FIRST = 30;

export interface ListedMove {
  readonly move: unknown;
  readonly type: string;
  readonly payload: string;
}

export interface MoveGroupProps {
  readonly moves: readonly ListedMove[];
  readonly onSend: (move: unknown) => void;
}

/** The legal moves of one type. */
export function MoveGroup(props: MoveGroupProps): JSX.Element {
  const [isWhole, setWhole] = createSignal(false);
  const shown = (): readonly ListedMove[] =>
    isWhole() ? props.moves : props.moves.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <Index each={shown()}>
        {(listed) => (
          <Button class={styles.move} onClick={() => props.onSend(listed().move)}>
            <b>{listed().type}</b>{' '}
            <Show when={listed().payload}>
              <code>{listed().payload}</code>
            </Show>
          </Button>
        )}
      </Index>
      <Show when={props.moves.length > SHOWN_AT_FIRST}>
        <Button look="quiet" class={styles.move} onClick={() => setWhole(!isWhole())}>
          {isWhole() ? 'Show fewer' : `Show all ${props.moves.length}`}
        </Button>
      </Show>
    </>
  );
}
