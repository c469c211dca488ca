import {
  createEffect,
  createMemo,
  createSignal,
  createUniqueId,
  For,
  Index,
  on,
  onMount,
  Show,
} from 'solid-js';
import type { JSX } from 'solid-js';
import { placeUpTo } from '../../../machines/inspector';
import type { TimelineEntry } from '../../../machines/inspector';
import { Choices } from '../../ui/Choices';
import { keepRowInView, placeAfterKey } from '../../ui/input/list-cursor';
import { createLength } from '../layout/element-length';
import panel from '../panel.module.css';
import { EventRow } from './EventRow';
import { SequenceRow } from './SequenceRow';
import styles from './Timeline.module.css';
import { createEntryFilter, wordsFor } from './words';

const ROW_HEIGHT = 38;
const SPARE_ROWS = 4;
const LOOKS = [
  { value: 'list', label: 'List' },
  { value: 'sequence', label: 'Sequence' },
] as const;

export interface TimelineProps {
  readonly entries: readonly TimelineEntry[];
  readonly parties: readonly string[];
  /** The place in the log of what is on the screen. */
  readonly shown: number;
  readonly cover: (value: unknown) => unknown;
  /** Without this, picking an event only holds the list there, until the last is picked. */
  readonly onChoose?: (logIndex: number) => void;
}

export function Timeline(props: TimelineProps): JSX.Element {
  const listId = createUniqueId();
  const [list, setList] = createSignal<HTMLDivElement | null>(null);
  let listElement: HTMLDivElement | null = null;
  const [look, setLook] = createSignal<'list' | 'sequence'>('list');
  const [filter, setFilter] = createSignal('');
  const [picked, setPicked] = createSignal<TimelineEntry>();
  const keep = createMemo(() => createEntryFilter(props.cover));
  // The entries grow in place.
  const rows = createMemo(() => keep()(props.entries, filter()), [], { equals: false });

  const marked = (): number => (props.onChoose ? undefined : picked()?.logIndex) ?? props.shown;

  // A log entry may hold several events. The chosen one is the one that was picked, or else the last.
  const chosenRow = createMemo(() => {
    const shown = marked();
    const entry = picked();
    const row =
      entry?.logIndex === shown ? placeUpTo(rows(), ({ index }) => index, entry.index) : -1;
    return entry && rows()[row] === entry
      ? row
      : placeUpTo(rows(), ({ logIndex }) => logIndex, shown);
  });
  const chosen = createMemo(() => {
    const entry = picked();
    return entry?.logIndex === marked() ? wordsFor(entry, props.cover) : undefined;
  });

  // The rows are all one height. A general virtual list would measure every row again at each event.
  const [scrolled, setScrolled] = createSignal(0);
  const [height, measure] = createLength('height');
  const drawnRows = createMemo(() => {
    const first = Math.max(0, Math.floor(scrolled() / ROW_HEIGHT) - SPARE_ROWS);
    const length = Math.min(
      rows().length - first,
      Math.ceil(height() / ROW_HEIGHT) + 2 * SPARE_ROWS,
    );
    const visible = Array.from({ length }, (_, place) => first + place);
    return chosenRow() === -1
      ? visible
      : [...new Set([...visible, chosenRow()])].sort((one, other) => one - other);
  });

  // The list must be in the page before it is measured.
  onMount(() => queueMicrotask(() => setList(listElement)));
  createEffect(
    on([list, chosenRow, chosen, look], ([element, row]) => {
      if (element) {
        keepRowInView(element, row, ROW_HEIGHT);
        setScrolled(element.scrollTop);
      }
    }),
  );

  function choose(row: number): void {
    const entry = rows()[row];
    if (entry) {
      setPicked(props.onChoose || row < rows().length - 1 ? entry : undefined);
      props.onChoose?.(entry.logIndex);
    }
  }

  function chooseByKey(event: KeyboardEvent): void {
    const row = placeAfterKey(event, chosenRow(), rows().length);
    if (row !== undefined) {
      choose(row);
    }
  }

  return (
    <div class={styles.timeline}>
      <div class={panel.tools}>
        <input
          type="search"
          class={panel.input}
          aria-label="Filter the events"
          placeholder="Filter by event, state or sender"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <span class={panel.quiet}>
          {filter() && `${rows().length} of `}
          {props.entries.length} {props.entries.length === 1 ? 'event' : 'events'}
        </span>
        <Choices label="Show as" options={LOOKS} value={look()} onChange={setLook} isLabelHidden />
      </div>
      <Show when={look() === 'sequence'}>
        <div class={styles.lanes} aria-hidden="true">
          <Index each={props.parties}>{(party) => <span>{party()}</span>}</Index>
        </div>
      </Show>
      <Show when={rows().length === 0}>
        <p class={panel.empty}>No event fits this filter.</p>
      </Show>
      <div
        ref={(element) => measure((listElement = element))}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
        class={styles.list}
        role="listbox"
        aria-label="Events"
        aria-activedescendant={chosenRow() === -1 ? undefined : `${listId}-${chosenRow()}`}
        tabindex={0}
        onKeyDown={chooseByKey}
      >
        <div style={{ height: `${rows().length * ROW_HEIGHT}px` }} />
        <For each={drawnRows()}>
          {(row) => (
            <Show when={rows()[row]}>
              {(entry) => {
                const words = createMemo(() => wordsFor(entry(), props.cover));
                return (
                  <div
                    id={`${listId}-${row}`}
                    class={styles.row}
                    style={{ top: `${row * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
                    role="option"
                    aria-selected={row === chosenRow()}
                    aria-posinset={row + 1}
                    aria-setsize={rows().length}
                    data-later={entry().logIndex > props.shown ? '' : undefined}
                    onClick={() => choose(row)}
                  >
                    <Show
                      when={look() === 'sequence'}
                      fallback={<EventRow entry={entry()} words={words()} />}
                    >
                      <SequenceRow entry={entry()} words={words()} parties={props.parties} />
                    </Show>
                  </div>
                );
              }}
            </Show>
          )}
        </For>
      </div>
      <Show when={chosen()}>
        {(words) => (
          <div class={styles.detail} role="note" aria-label="The chosen event" tabindex={0}>
            <b>{words().event}</b> <code>{words().payload}</code>{' '}
            {words().transitions.join('; ') || words().outcome}
            <Show when={words().actions}>
              <i> / {words().actions}</i>
            </Show>
          </div>
        )}
      </Show>
    </div>
  );
}
