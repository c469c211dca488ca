import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../../machines/islands';
import type { Cards } from '../../../../machines/islands';
import { ResourceIcon } from '../../art';
import styles from './Heap.module.css';

/** Some cards in a line of text, as counts and pictures. A screen reader gets their names. */
export function Heap(props: { readonly cards: Cards }): JSX.Element {
  return (
    <span class={styles.heap}>
      <For each={RESOURCES.filter((resource) => props.cards[resource] > 0)} fallback="?">
        {(resource) => (
          <span title={resource}>
            {props.cards[resource]}
            <ResourceIcon resource={resource} size="1.5em" />
            <span class="visually-hidden"> {resource} </span>
          </span>
        )}
      </For>
    </span>
  );
}
