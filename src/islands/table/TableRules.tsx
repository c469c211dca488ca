import ScrollText from 'lucide-solid/icons/scroll-text';
import { createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Panel } from '../play/panels/Panel';
import styles from './TableRules.module.css';

export interface TableRulesProps {
  readonly rules: readonly { readonly title: string; readonly text: string }[];
}

/** The scenario's special rules, which at a table are the group's to keep. */
export function TableRules(props: TableRulesProps): JSX.Element {
  const id = createUniqueId();
  return (
    <Show when={props.rules.length > 0}>
      <Button class={styles.opener} icon={ScrollText} popovertarget={id}>
        Special rules
      </Button>
      <div id={id} popover="auto" class={styles.rules}>
        <Panel title="Special rules" material="parchment">
          <For each={props.rules}>
            {({ title, text }) => (
              <p>
                <strong>{title}.</strong> {text}
              </p>
            )}
          </For>
        </Panel>
      </div>
    </Show>
  );
}
