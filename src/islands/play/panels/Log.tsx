import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf } from '../../../../machines/islands';
import type { GameEvent } from '../../../../machines/islands';
import { ColourMark } from '../../art';
import { Panel } from './Panel';
import styles from './Log.module.css';
import { eventText } from '../../feedback/event-text';
import type { EventFacts } from '../../feedback/event-text';

const EVENTS_SHOWN = 120;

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
  // Old lines go in batches, so that most events add one line and leave the rest alone.
  const shown = createMemo(() =>
    props.log.slice(Math.max(0, Math.floor(props.log.length / EVENTS_SHOWN) - 1) * EVENTS_SHOWN),
  );
  return (
    <Panel title="Log" material="parchment" class={styles.panel}>
      <div class={styles.scroller} role="group" aria-label="What has happened" tabindex={0}>
        <ol>
          <Index
            each={shown()}
            fallback={<li>Each player settles twice, and then the dice roll.</li>}
          >
            {(event) => (
              <li data-event={event().type}>
                <ColourMark colour={colourOf(event().seat)} />
                <span>{eventText(event(), props)}</span>
              </li>
            )}
          </Index>
        </ol>
      </div>
    </Panel>
  );
}
