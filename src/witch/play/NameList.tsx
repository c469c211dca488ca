import Check from 'lucide-solid/icons/check';
import Info from 'lucide-solid/icons/info';
import X from 'lucide-solid/icons/x';
import { createUniqueId, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './NameList.module.css';

export interface NameEntry {
  readonly name: string;
  readonly description: string;
  readonly isTicked: boolean;
  readonly isWrong: boolean;
}

export interface NameListProps {
  readonly names: readonly NameEntry[];
  /** The places of the names that typing has left. */
  readonly shown: readonly number[];
  /** The name that Enter would pick. */
  readonly favourite?: number;
  readonly hasClues: boolean;
  readonly whyNot: (name: number) => string | undefined;
  readonly onPick: (name: number) => void;
  /** The player wants this name's clue. */
  readonly onPoint: (name: number) => void;
}

/** With more letters than this, a name at full size may need a third line. */
const LONG_NAME = 16;

export function NameList(props: NameListProps): JSX.Element {
  const id = createUniqueId();
  return (
    <ul class={styles.list} aria-label="Names">
      <Index each={props.names}>
        {(entry, place) => (
          <Show when={props.shown.includes(place)}>
            <li
              class={styles.entry}
              data-ticked={entry().isTicked}
              data-wrong={entry().isWrong}
              data-favourite={props.favourite === place}
              onPointerMove={() => props.onPoint(place)}
            >
              <button
                type="button"
                class={styles.name}
                data-name
                data-long={entry().name.length > LONG_NAME}
                aria-label={entry().isTicked ? `${entry().name}, named` : undefined}
                aria-disabled={props.whyNot(place) !== undefined}
                aria-describedby={props.hasClues ? `${id}-${place}` : undefined}
                title={props.whyNot(place)}
                onFocus={() => props.onPoint(place)}
                onClick={() => props.onPick(place)}
              >
                <Show when={entry().isTicked}>
                  <Check aria-hidden="true" />
                </Show>
                <Show when={entry().isWrong}>
                  <X aria-hidden="true" />
                </Show>
                <span>{entry().name}</span>
              </button>
              <Show when={props.hasClues && entry().description}>
                <button
                  type="button"
                  class={styles.info}
                  tabIndex={-1}
                  aria-label={`Clue for ${entry().name}`}
                  onClick={() => props.onPoint(place)}
                >
                  <Info aria-hidden="true" />
                </button>
                <span id={`${id}-${place}`} hidden>
                  {entry().description}
                </span>
              </Show>
            </li>
          </Show>
        )}
      </Index>
    </ul>
  );
}
