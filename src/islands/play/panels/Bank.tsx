import ScrollText from 'lucide-solid/icons/scroll-text';
import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../../machines/islands';
import type { Cards } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { ResourceIcon } from '../../art';
import { Panel } from './Panel';
import styles from './Bank.module.css';

export function Bank(props: {
  readonly bank: Cards;
  readonly deckSize: number;
  readonly class?: string;
}): JSX.Element {
  return (
    <Panel title="Bank" material="parchment" class={[styles.panel, props.class].join(' ')}>
      <div class={styles.piles} data-pile="bank">
        <For each={RESOURCES}>
          {(resource) => (
            <span role="img" aria-label={`${props.bank[resource]} ${resource}`} title={resource}>
              <ResourceIcon resource={resource} />
              {props.bank[resource]}
            </span>
          )}
        </For>
        <span
          role="img"
          aria-label={counted(props.deckSize, 'development card')}
          title="development cards"
        >
          <ScrollText stroke-width={1.5} />
          {props.deckSize}
        </span>
      </div>
    </Panel>
  );
}
