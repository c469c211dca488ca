import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../machines/islands';
import type { Cards } from '../../../machines/islands';
import { ResourceIcon, TERRAIN_COLOURS } from '../art';
import styles from './SmallCards.module.css';

/** A card for each resource, with its count if there are several. Its parent gives the words. */
export function SmallCards(props: { readonly cards: Cards }): JSX.Element {
  return (
    <span class={styles.cards} aria-hidden="true">
      <For each={RESOURCES.filter((resource) => props.cards[resource] > 0)}>
        {(resource) => (
          <span
            class={styles.card}
            style={{ '--terrain': TERRAIN_COLOURS[resource] }}
            data-times={props.cards[resource]}
          >
            <ResourceIcon resource={resource} size="1.3em" />
          </span>
        )}
      </For>
    </span>
  );
}
