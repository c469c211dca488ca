import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Tabs.module.css';

export interface TabsProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly chosen: Name;
  readonly onChoose: (name: Name) => void;
  /** The chosen tab's panel. */
  readonly children: JSX.Element;
}

export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const id = createUniqueId();

  function chooseByKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const place = props.names.indexOf(props.chosen);
    const places: Partial<Record<string, number>> = {
      ArrowLeft: place - 1,
      ArrowRight: place + 1,
      Home: 0,
      End: -1,
    };
    const next = places[event.key];
    const name = next === undefined ? undefined : props.names.at(next % props.names.length);
    if (name) {
      event.preventDefault();
      props.onChoose(name);
      event.currentTarget.querySelectorAll('button')[props.names.indexOf(name)]?.focus();
    }
  }

  return (
    <div class={styles.tabs}>
      <div class={styles.list} role="tablist" aria-label={props.label} onKeyDown={chooseByKey}>
        <For each={props.names}>
          {(name) => (
            <button
              type="button"
              id={`${id}-${name}`}
              role="tab"
              aria-selected={name === props.chosen}
              aria-controls={id}
              tabindex={name === props.chosen ? 0 : -1}
              onClick={() => props.onChoose(name)}
            >
              {name}
            </button>
          )}
        </For>
      </div>
      <div id={id} class={styles.panel} role="tabpanel" aria-labelledby={`${id}-${props.chosen}`}>
        {props.children}
      </div>
    </div>
  );
}
