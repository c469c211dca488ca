import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf } from '../../../machines/islands';
import type { GameEvent, Seat } from '../../../machines/islands';
import { ColourMark } from '../art';
import { Panel } from '../Panel';
import styles from './Log.module.css';
import { deedText } from './wording';
import type { Tiles } from './wording';

const DEEDS_SHOWN = 120;

export interface LogProps {
  readonly log: readonly GameEvent[];
  readonly seats: readonly Seat[];
  /** To say where the robber went. */
  readonly tiles?: Tiles;
}

/** The log's newest line, for an upright screen, where the log itself is out of sight. */
export function LastDeed(props: LogProps): JSX.Element {
  return (
    <p class={styles.last} aria-hidden="true">
      <Show when={props.log.findLast(({ type }) => type !== 'turnBegan')} fallback="No moves yet.">
        {(event) => (
          <>
            <ColourMark colour={colourOf(event().seat)} />
            <span>{deedText(event(), props.seats, props.tiles)}</span>
          </>
        )}
      </Show>
    </p>
  );
}

export function Log(props: LogProps): JSX.Element {
  // Old lines go in batches, so that most deeds add one line and leave the rest alone.
  const shown = createMemo(() =>
    props.log.slice(Math.max(0, Math.floor(props.log.length / DEEDS_SHOWN) - 1) * DEEDS_SHOWN),
  );
  const seats = createMemo(() => props.seats);
  const tiles = createMemo(() => props.tiles);
  return (
    <Panel title="Log" material="parchment" class={styles.panel}>
      <div class={styles.scroller} role="group" aria-label="What has happened" tabindex={0}>
        <ol>
          <Index
            each={shown()}
            fallback={<li>Each player settles twice, and then the dice roll.</li>}
          >
            {(event) => (
              <li data-deed={event().type}>
                <ColourMark colour={colourOf(event().seat)} />
                <span>{deedText(event(), seats(), tiles())}</span>
              </li>
            )}
          </Index>
        </ol>
      </div>
    </Panel>
  );
}
