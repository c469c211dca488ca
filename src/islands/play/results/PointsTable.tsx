import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { listText } from '../../../../machines/kit';
import panels from './EndScreen.module.css';
import { PlayerCell } from './PlayerCell';
import { SOURCES } from './result';
import type { Source, Standing } from './result';
import styles from './tables.module.css';

export function PointsTable(props: { readonly standings: readonly Standing[] }): JSX.Element {
  const earners = (): Standing[] => props.standings.filter(({ points }) => points.Bonus > 0);
  const sources = (): Source[] =>
    SOURCES.filter((source) => source !== 'Bonus' || earners().length > 0);
  const bonusText = ({ name, bonuses }: Standing): string =>
    `${name}: ${listText(bonuses.map(({ label, points }) => `${label} (${points})`))}.`;
  return (
    <figure class={panels.chart}>
      <figcaption>Where the points came from</figcaption>
      <table class={`${styles.table} ${styles.points}`} aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <For each={sources()}>{(source) => <th scope="col">{source}</th>}</For>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.standings}>
            {(standing) => (
              <tr data-winner={standing.isWinner}>
                <PlayerCell {...standing} isCrowned={standing.isWinner} />
                <For each={sources()}>
                  {(source) => (
                    <td data-none={standing.points[source] === 0}>{standing.points[source]}</td>
                  )}
                </For>
                <td>{standing.total}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={earners().length > 0}>
        <p class={styles.note}>Bonus points. {earners().map(bonusText).join(' ')}</p>
      </Show>
    </figure>
  );
}
