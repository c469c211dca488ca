import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import panels from './EndScreen.module.css';
import { PlayerCell } from './PlayerCell';
import type { Standing } from './result';
import type { CardTally } from './statistics';
import styles from './tables.module.css';

const COLUMNS: Record<string, (cards: CardTally) => number> = {
  Gained: ({ gained }) => gained,
  In: ({ tradedIn }) => tradedIn,
  Out: ({ tradedOut }) => tradedOut,
  Stolen: ({ stolen }) => stolen,
  Discarded: ({ discarded }) => discarded,
  Blocked: ({ blocked }) => blocked,
};

export function CardsTable(props: { readonly standings: readonly Standing[] }): JSX.Element {
  /** Each number has a bar, as long as its share of the largest in its column. */
  function shareOf(cards: CardTally, count: (cards: CardTally) => number): string {
    const most = Math.max(1, ...props.standings.map((standing) => count(standing.cards)));
    return `${(100 * count(cards)) / most}%`;
  }

  return (
    <figure class={panels.chart}>
      <figcaption>Cards</figcaption>
      <table class={`${styles.table} ${styles.cards}`} aria-label="Cards">
        <thead>
          <tr>
            <th scope="col" rowspan="2">
              Player
            </th>
            <th scope="col" rowspan="2">
              Gained
            </th>
            <th scope="colgroup" colspan="2">
              Traded
            </th>
            <th scope="colgroup" colspan="3">
              Lost to the robber
            </th>
          </tr>
          <tr>
            <For each={Object.keys(COLUMNS).slice(1)}>{(name) => <th scope="col">{name}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={props.standings}>
            {(standing) => (
              <tr>
                <PlayerCell {...standing} />
                <For each={Object.values(COLUMNS)}>
                  {(count) => (
                    <td
                      style={{ '--share': shareOf(standing.cards, count) }}
                      data-none={count(standing.cards) === 0}
                    >
                      {count(standing.cards)}
                    </td>
                  )}
                </For>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </figure>
  );
}
