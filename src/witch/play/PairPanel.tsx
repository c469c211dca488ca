import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Portrait } from './ClueCard';
import { PairList } from './PairList';
import styles from './PairPanel.module.css';

export interface PairPanelProps {
  /** The words that are turned, which a small tile may have cut short. */
  readonly turned: readonly string[];
  readonly found: readonly Portrait[];
}

/** Takes the place of the names in a game that asks for none. */
export function PairPanel(props: PairPanelProps): JSX.Element {
  return (
    <section class={styles.panel} aria-label="Pairs">
      <Index each={props.turned}>{(text) => <p dir="auto">{text()}</p>}</Index>
      <PairList label="Pairs found" pairs={props.found.toReversed()} />
    </section>
  );
}
