import MapPin from 'lucide-solid/icons/map-pin';
import { createEffect, createMemo, createSignal, For, Index, on, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, range } from '../../../../machines/islands';
import type { GameEvent } from '../../../../machines/islands';
import { PLAYER_PAINTS } from '../../art';
import type { Place } from '../../board/scene';
import type { EventFacts } from '../../feedback/event-text';
import { EventIcon } from '../../feedback/EventIcon';
import { linesOf, lineText, partsOf } from '../../feedback/log-lines';
import type { LinePart, LogLine } from '../../feedback/log-lines';
import { placesOf } from '../../feedback/recent';
import { SmallCards } from '../../feedback/SmallCards';
import styles from './Log.module.css';
import { Panel } from './Panel';

/** Earlier lines are drawn a batch at a time, as the reader scrolls back to them. */
const BATCH = 120;

export interface LogProps extends EventFacts {
  readonly log: readonly GameEvent[];
  readonly class?: string;
  /** Hears the places of the line that is under the mouse, or else of the one with the focus. */
  readonly onPoint?: (places: readonly Place[]) => void;
}

function drawPart(text: string, seat?: number, cards?: LinePart['cards']): JSX.Element {
  if (seat !== undefined) {
    const paint = PLAYER_PAINTS[colourOf(seat)];
    return <b style={{ background: paint.main, color: paint.on }}>{text}</b>;
  }
  return cards ? (
    <span title={text}>
      <SmallCards cards={cards} />
      <span class="visually-hidden">{text}</span>
    </span>
  ) : (
    text
  );
}

interface LineProps {
  readonly line: LogLine;
  readonly facts: EventFacts;
  readonly onHover: (isHovered: boolean) => void;
  readonly onFocus: (isFocused: boolean) => void;
}

function Line(props: LineProps): JSX.Element {
  const text = createMemo(() => lineText(props.line, props.facts));
  // Each view has new lines, but one that reads the same is not drawn again.
  const key = createMemo(() => `${props.line.event.seat} ${text()}`);
  const drawn = createMemo(
    on(key, () => {
      const { event } = props.line;
      const parts = partsOf(text(), event, props.facts);
      const hasPlace = placesOf(event, props.facts.tiles).length > 0;
      return (
        <>
          <EventIcon event={event} />
          <span>
            <For each={parts}>{(part) => drawPart(part.text, part.seat, part.cards)}</For>
          </span>
          {hasPlace && <MapPin class={styles.pin} aria-hidden="true" />}
        </>
      );
    }),
  );
  return (
    <li
      data-event={props.line.event.type}
      tabindex={-1}
      onPointerEnter={(event) => props.onHover(event.pointerType !== 'touch')}
      onPointerLeave={() => props.onHover(false)}
      onFocus={() => props.onFocus(true)}
      onBlur={() => props.onFocus(false)}
    >
      {drawn()}
    </li>
  );
}

/** The log is one stop for the Tab key, and the arrows go from line to line. */
function stepThrough(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
    event.preventDefault();
    const lines = [...event.currentTarget.querySelectorAll('li')];
    const at = lines.findIndex((line) => line === event.target);
    lines[at < 0 ? lines.length - 1 : at + (event.key === 'ArrowUp' ? -1 : 1)]?.focus();
  }
}

export function Log(props: LogProps): JSX.Element {
  const lines = createMemo(() => linesOf(props.log));
  const [earliestRead, setEarliestRead] = createSignal(Infinity);
  const lastBatch = createMemo(() => Math.floor(Math.max(0, lines().length - 1) / BATCH));
  const firstBatch = createMemo(() => Math.max(0, Math.min(earliestRead(), lastBatch() - 1)));
  const batches = createMemo(() => range(firstBatch(), lastBatch()));

  const [hovered, setHovered] = createSignal<number>();
  const [focused, setFocused] = createSignal<number>();
  const pointed = createMemo(() => lines()[hovered() ?? focused() ?? -1]?.event);
  createEffect(() => {
    const event = pointed();
    props.onPoint?.(event ? placesOf(event, props.tiles) : []);
  });

  /** The column is reversed, so `scrollTop` counts back from its end, and lines added above move nothing. */
  function followScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    if (scrollHeight + scrollTop < 3 * clientHeight) {
      setEarliestRead(firstBatch() - 1);
    }
  }

  return (
    <Panel title="Log" material="parchment" class={[styles.panel, props.class].join(' ')}>
      <div
        class={styles.scroller}
        role="group"
        aria-label="What has happened"
        aria-description="The up and down arrows go through the lines, and light their places."
        tabindex={0}
        onScroll={(event) => followScroll(event.currentTarget)}
        onKeyDown={stepThrough}
      >
        <ol>
          <Show
            when={props.log.length > 0}
            fallback={<li>Each player settles twice, and then the dice roll.</li>}
          >
            <For each={batches()}>
              {(batch) => (
                <Index each={lines().slice(batch * BATCH, (batch + 1) * BATCH)}>
                  {(line, at) => (
                    <Line
                      line={line()}
                      facts={props}
                      onHover={(is) => setHovered(is ? batch * BATCH + at : undefined)}
                      onFocus={(is) => setFocused(is ? batch * BATCH + at : undefined)}
                    />
                  )}
                </Index>
              )}
            </For>
          </Show>
        </ol>
      </div>
    </Panel>
  );
}
