import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Panel } from '../play/panels/Panel';
import styles from './TableRules.module.css';

export interface TableRulesProps {
  readonly rules: readonly { readonly title: string; readonly text: string }[];
}

/** The scenario's special rules, which at a table are the group's to keep. */
export function TableRules(props: TableRulesProps): JSX.Element {
  return (
    <Show when={props.rules.length > 0}>
      <Panel title="Special rules" material="parchment">
        <For each={props.rules}>
          {({ title, text }) => (
            <details class={styles.rule} name="special-rules">
              <summary>{title}</summary>
              {text}
            </details>
          )}
        </For>
      </Panel>
    </Show>
  );
}
