import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createMemo, createSignal, createUniqueId, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { COVERED } from '../../../machines/inspector';
import { keepRowInView, placeAfterKey } from '../../ui/input/list-cursor';
import { valueText } from '../value-text';
import styles from './Context.module.css';
import { treeRows } from './tree-rows';
import type { TreeRow } from './tree-rows';

const ROW_HEIGHT = 22;

export interface ValueTreeProps {
  readonly label: string;
  readonly value: unknown;
  /** The ids of the rows that changed, or hold something that did. */
  readonly changed: ReadonlySet<string>;
}

export function ValueTree(props: ValueTreeProps): JSX.Element {
  const treeId = createUniqueId();
  const [open, setOpen] = createSignal<ReadonlySet<string>>(new Set());
  const [cursorId, setCursorId] = createSignal<string | null>(null);
  const rows = createMemo(() => treeRows(props.value, open()));
  const cursor = createMemo(() =>
    Math.max(
      0,
      rows().findIndex(({ id }) => id === cursorId()),
    ),
  );

  function toggle({ id, isOpen }: TreeRow): void {
    setCursorId(id);
    setOpen((ids) => new Set(isOpen ? [...ids].filter((other) => other !== id) : [...ids, id]));
  }

  function takeKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const row = rows()[cursor()];
    const next = placeAfterKey(event, cursor(), rows().length);
    if (next !== undefined) {
      setCursorId(rows()[next]?.id ?? null);
    } else if (row && ['Enter', ' ', row.isOpen ? 'ArrowLeft' : 'ArrowRight'].includes(event.key)) {
      event.preventDefault();
      toggle(row);
    } else if (row?.parent && event.key === 'ArrowLeft') {
      setCursorId(row.parent);
    } else {
      return;
    }
    keepRowInView(event.currentTarget, cursor(), ROW_HEIGHT);
  }

  return (
    <div
      class={styles.tree}
      role="tree"
      aria-label={props.label}
      aria-activedescendant={`${treeId}-${cursor()}`}
      tabindex={0}
      onKeyDown={takeKey}
    >
      <Index each={rows()}>
        {(row, place) => (
          <div
            id={`${treeId}-${place}`}
            class={styles.row}
            style={{ '--depth': row().depth, height: `${ROW_HEIGHT}px` }}
            role="treeitem"
            aria-level={row().depth + 1}
            aria-expanded={row().isOpen}
            aria-selected={place === cursor()}
            onClick={() => toggle(row())}
          >
            <ChevronRight class={styles.twist} aria-hidden="true" />
            <b>{row().key}</b>{' '}
            <Show when={props.changed.has(row().id)}>
              <mark>changed</mark>{' '}
            </Show>
            <Show when={!row().isOpen}>
              <code
                class={row().value === COVERED ? styles.covered : undefined}
                title={typeof row().value === 'string' ? String(row().value) : undefined}
              >
                {valueText(row().value, 160)}
              </code>
            </Show>
          </div>
        )}
      </Index>
    </div>
  );
}
