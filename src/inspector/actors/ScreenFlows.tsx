import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { stateName } from '../../../machines/kit';
import styles from './Actors.module.css';
import panel from '../panel.module.css';
import type { SeenFlow } from '../connection/screen-flows';

export interface ScreenFlowsProps {
  readonly flows: readonly SeenFlow[];
  readonly shownChart: string;
  readonly onPick: (chart: string) => void;
}

function labelOf({ id, snapshot }: SeenFlow): string {
  return `${id}: ${snapshot ? stateName(snapshot) : 'not running'}`;
}

/** The charts that run the page around the game. They are live: the record and the timeline leave them out. */
export function ScreenFlows(props: ScreenFlowsProps): JSX.Element {
  const shown = (): string =>
    props.flows.find(({ catalogue }) => props.shownChart in catalogue.charts())?.id ?? '';
  return (
    <select
      class={`${panel.input} ${styles.flows}`}
      aria-label="Screen flows"
      data-shown={shown() ? '' : undefined}
      onChange={(event) => props.onPick(event.currentTarget.value)}
    >
      <option value="" disabled selected={shown() === ''}>
        Screen flows
      </option>
      <Index each={props.flows}>
        {(flow) => (
          <option value={flow().id} selected={shown() === flow().id}>
            {labelOf(flow())}
          </option>
        )}
      </Index>
    </select>
  );
}
