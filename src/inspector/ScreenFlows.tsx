import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { stateName } from '../../machines/kit';
import styles from './Actors.module.css';
import type { SeenFlow } from './screen-flows';

export interface ScreenFlowsProps {
  readonly flows: readonly SeenFlow[];
  readonly shownChart: string;
  readonly onPick: (chart: string) => void;
}

/** The charts that run the page around the game. They are live: the record and the timeline leave them out. */
export function ScreenFlows(props: ScreenFlowsProps): JSX.Element {
  return (
    <div class={`${styles.actors} ${styles.flows}`}>
      <span aria-hidden="true">Screen</span>
      <ul aria-label="Flows of the screen">
        <Index each={props.flows}>
          {(flow) => {
            const state = (): string => {
              const { snapshot } = flow();
              return snapshot ? stateName(snapshot) : 'not running';
            };
            return (
              <li>
                <button
                  type="button"
                  class={styles.actor}
                  aria-pressed={props.shownChart in flow().charts}
                  data-running={flow().snapshot ? '' : undefined}
                  onClick={() => props.onPick(flow().id)}
                >
                  <b>{flow().id}</b> <span>{state()}</span>
                </button>
              </li>
            );
          }}
        </Index>
      </ul>
    </div>
  );
}
