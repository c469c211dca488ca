import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Portrait } from './ClueCard';
import styles from './PairList.module.css';

export interface PairListProps {
  readonly label: string;
  readonly pairs: readonly Portrait[];
}

/** Whole pairs, each on a slip of paper. */
export function PairList(props: PairListProps): JSX.Element {
  return (
    <ul
      class={styles.pairs}
      aria-label={props.label}
      tabIndex={props.pairs.length > 0 ? 0 : undefined}
    >
      <Index each={props.pairs}>
        {(pair) => (
          <li>
            <Show when={pair().url}>{(url) => <img src={url()} alt="" />}</Show>
            <b dir="auto">{pair().name}</b> <span dir="auto">{pair().match}</span>
          </li>
        )}
      </Index>
    </ul>
  );
}
