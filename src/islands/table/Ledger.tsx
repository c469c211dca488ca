import { For, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { BANK_RATE, RESOURCES } from '../../../machines/islands';
import type { Colour, Rates } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import { ColourMark, ResourceIcon } from '../art';
import { Panel } from '../play/panels/Panel';
import styles from './Ledger.module.css';

export interface Standing {
  readonly colour: Colour;
  /** From settlements, cities and the special rules. */
  readonly points: number;
  readonly rates: Rates;
}

export function Ledger(props: { readonly standings: readonly Standing[] }): JSX.Element {
  return (
    <Panel title="Harbour rates" material="parchment">
      <table class={styles.table}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">Colour</span>
            </th>
            <For each={RESOURCES}>
              {(resource) => (
                <th scope="col" title={capitalised(resource)}>
                  <ResourceIcon resource={resource} />
                  <span class="visually-hidden">{capitalised(resource)}</span>
                </th>
              )}
            </For>
            <th scope="col" class={styles.pointsHeading}>
              Points
            </th>
          </tr>
        </thead>
        <tbody>
          <Index each={props.standings}>
            {(standing) => (
              <tr>
                <th scope="row" title={capitalised(standing().colour)}>
                  <ColourMark colour={standing().colour} />
                  <span class="visually-hidden">{capitalised(standing().colour)}</span>
                </th>
                <For each={RESOURCES}>
                  {(resource) => (
                    <td>
                      <span
                        class={standing().rates[resource] < BANK_RATE ? styles.better : undefined}
                      >
                        {standing().rates[resource]}:1
                      </span>
                    </td>
                  )}
                </For>
                <td class={styles.points}>{standing().points}</td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      <p class={styles.note}>Build at the end of a pier to trade at its rate.</p>
    </Panel>
  );
}
