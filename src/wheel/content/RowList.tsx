import { createVirtualizer } from '@tanstack/solid-virtual';
import { createEffect, createMemo, createSignal, createUniqueId, For, on, onMount } from 'solid-js';
import type { JSX } from 'solid-js';
import { placeAfterKey } from '../../ui/input/list-cursor';
import styles from './RowList.module.css';

export interface RowWords {
  readonly place: string;
  readonly text: string;
  readonly note: string;
}

export interface RowListProps {
  readonly label: string;
  readonly count: number;
  readonly rowAt: (index: number) => RowWords;
  /** -1 for none. */
  readonly chosen: number;
  readonly kind: 'puzzles' | 'skipped' | 'passedOver';
  /** What a click at the end of a row does, or Space. */
  readonly toggleLabel: string;
  readonly onChoose: (index: number) => void;
  readonly onToggle: (index: number) => void;
}

const ROW_HEIGHT = 42;
const PAGE = 8;

/** One tab stop with arrow keys. Only the rows in view are drawn. */
export function RowList(props: RowListProps): JSX.Element {
  const id = createUniqueId();
  const [list, setList] = createSignal<HTMLElement | null>(null);
  let listElement: HTMLElement | null = null;
  const virtual = createVirtualizer({
    get count() {
      return props.count;
    },
    getScrollElement: list,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  // The chosen row stays in the page, since `aria-activedescendant` points at it.
  const drawn = createMemo(() =>
    [...new Set([...virtual.getVirtualItems().map(({ index }) => index), props.chosen])]
      .filter((index) => index >= 0 && index < props.count)
      .sort((one, other) => one - other),
  );

  // The list must be in the page before it is measured.
  onMount(() => queueMicrotask(() => setList(listElement)));
  createEffect(
    on(
      () => props.chosen,
      (index) => document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' }),
    ),
  );

  function moveByKey(event: KeyboardEvent): void {
    const index = placeAfterKey(event, props.chosen, props.count, PAGE);
    if (index !== undefined) {
      props.onChoose(index);
    } else if (event.key === ' ' && props.chosen >= 0) {
      event.preventDefault();
      props.onToggle(props.chosen);
    }
  }

  function toggle(event: MouseEvent, index: number): void {
    event.stopPropagation();
    props.onToggle(index);
  }

  return (
    <div
      ref={(element) => (listElement = element)}
      class={styles.list}
      role="listbox"
      tabindex={0}
      aria-label={props.label}
      aria-activedescendant={props.chosen < 0 ? undefined : `${id}-${props.chosen}`}
      data-kind={props.kind}
      style={{ '--count': props.count, '--row': `${ROW_HEIGHT}px` }}
      onKeyDown={moveByKey}
    >
      <div class={styles.rows} style={{ height: `${props.count * ROW_HEIGHT}px` }}>
        <For each={drawn()}>
          {(index) => (
            <div
              id={`${id}-${index}`}
              class={styles.row}
              style={{ top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
              role="option"
              aria-selected={index === props.chosen}
              aria-posinset={index + 1}
              aria-setsize={props.count}
              data-step={props.count}
              onClick={() => props.onChoose(index)}
            >
              <span class={styles.place}>{props.rowAt(index).place}</span>
              <b>{props.rowAt(index).text}</b>
              <small>{props.rowAt(index).note}</small>
              {/* An option can hold no button. The form has one that does the same. */}
              <span
                class={styles.toggle}
                aria-hidden="true"
                data-label={props.toggleLabel}
                onClick={(event) => toggle(event, index)}
              />
            </div>
          )}
        </For>
      </div>
    </div>
  );
}
