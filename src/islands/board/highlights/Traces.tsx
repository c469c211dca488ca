import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { hexagonPoints, PLAYER_PAINTS } from '../../art';
import { pointOf, translate } from '../board-layout';
import { keyOf } from '../scene';
import type { Place, Trace } from '../scene';
import styles from './Traces.module.css';

const RADII = { corner: 44, edge: 38 };

function outlineOf(site: Place['site']): JSX.Element {
  return site === 'hex' ? <polygon points={hexagonPoints(84)} /> : <circle r={RADII[site]} />;
}

export interface TracesProps {
  readonly grid: string;
  readonly traces: readonly Trace[];
}

/** A halo in a player's colour round each place where they have just done something. */
export function Traces(props: TracesProps): JSX.Element {
  return (
    <For each={props.traces}>
      {({ place, colour }) => (
        <g
          class={styles.trace}
          style={{ '--paint': PLAYER_PAINTS[colour].main }}
          transform={translate(pointOf(props.grid, place))}
          data-trace={`${colour} ${keyOf(place)}`}
        >
          {outlineOf(place.site)}
          {outlineOf(place.site)}
        </g>
      )}
    </For>
  );
}
