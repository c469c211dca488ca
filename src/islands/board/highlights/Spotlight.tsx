import { createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { pointOf } from '../board-layout';
import { keyOf } from '../scene';
import type { Place } from '../scene';

export interface SpotlightProps {
  readonly grid: string;
  readonly places: readonly Place[];
}

/** Larger than any board, and than the sea round it. */
const EVERYWHERE = { x: -9000, y: -9000, width: 18000, height: 18000 };

/** Dims all of the board but some places. */
export function Spotlight(props: SpotlightProps): JSX.Element {
  const id = createUniqueId();
  function circleOf(place: Place): { cx: number; cy: number; r: number } {
    const { x, y } = pointOf(props.grid, place);
    return { cx: x, cy: y, r: place.site === 'hex' ? 98 : 60 };
  }
  return (
    <Show when={props.places.length > 0}>
      <g aria-hidden="true" pointer-events="none">
        <mask id={id}>
          <rect {...EVERYWHERE} fill="#fff" />
          <For each={props.places}>{(place) => <circle {...circleOf(place)} />}</For>
        </mask>
        <rect {...EVERYWHERE} fill="#04121f" fill-opacity="0.55" mask={`url(#${id})`} />
        <g fill="none" stroke="#ffe23d" stroke-width="9">
          <For each={props.places}>
            {(place) => <circle {...circleOf(place)} data-spotlight={keyOf(place)} />}
          </For>
        </g>
      </g>
    </Show>
  );
}
