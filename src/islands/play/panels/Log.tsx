import { createMemo, createSignal, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, range } from '../../../../machines/islands';
import type { GameEvent } from '../../../../machines/islands';
import { ColourMark } from '../../art';
import { Panel } from './Panel';
import styles from './Log.module.css';
import { eventText } from '../../feedback/event-text';
import type { EventFacts } from '../../feedback/event-text';

/** Earlier lines are drawn a batch at a time, as the reader scrolls back to them. */
const BATCH = 120;

export interface LogProps extends EventFacts {
  readonly log: readonly GameEvent[];
}

/** The log's newest line, for an upright screen, where the log itself is out of sight. */
export function LastEvent(props: LogProps): JSX.Element {
  return (
    <p class={styles.last} aria-hidden="true">
      <Show when={props.log.findLast(({ type }) => type !== 'turnBegan')} fallback="No moves yet.">
        {(event) => (
          <>
            <ColourMark colour={colourOf(event().seat)} />
            <span>{eventText(event(), props)}</span>
          </>
        )}
      </Show>
    </p>
  );
}

export function Log(props: LogProps): JSX.Element {
  const [earliestRead, setEarliestRead] = createSignal(Infinity);
  const lastBatch = createMemo(() => Math.floor(Math.max(0, props.log.length - 1) / BATCH));
  const firstBatch = createMemo(() => Math.max(0, Math.min(earliestRead(), lastBatch() - 1)));
  const batches = createMemo(() => range(firstBatch(), lastBatch()));

  /** The column is reversed, so `scrollTop` counts back from its end, and lines added above move nothing. */
  function followScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    if (scrollHeight + scrollTop < 3 * clientHeight) {
      setEarliestRead(firstBatch() - 1);
    }
  }

  return (
    <Panel title="Log" material="parchment" class={styles.panel}>
      <div
        class={styles.scroller}
        role="group"
        aria-label="What has happened"
        tabindex={0}
        onScroll={(event) => followScroll(event.currentTarget)}
      >
        <ol>
          <Show
            when={props.log.length > 0}
            fallback={<li>Each player settles twice, and then the dice roll.</li>}
          >
            <For each={batches()}>
              {(batch) => (
                <Index each={props.log.slice(batch * BATCH, (batch + 1) * BATCH)}>
                  {(event) => (
                    <li data-event={event().type}>
                      <ColourMark colour={colourOf(event().seat)} />
                      <span>{eventText(event(), props)}</span>
                    </li>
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
