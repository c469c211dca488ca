import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { IconFrame } from './IconFrame';
import type { IconProps } from './IconFrame';
import { INK, PARCHMENT } from './palette';

/** The cells of a three by three grid, in reading order, that each face fills. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace(props: IconProps & { value: number }): JSX.Element {
  return (
    <IconFrame reach={24} class={props.class} size={props.size}>
      <rect
        x="-23"
        y="-23"
        width="46"
        height="46"
        rx="10"
        fill="#cdb27c"
        stroke={INK}
        stroke-width="1.6"
      />
      <rect x="-22" y="-22" width="42.5" height="41.5" rx="9" fill={PARCHMENT} />
      <For each={FACES[props.value - 1]}>
        {(cell) => (
          <circle
            cx={(cell % 3) * 11 - 11.7}
            cy={Math.floor(cell / 3) * 11 - 12.2}
            r="4.3"
            fill={INK}
          />
        )}
      </For>
    </IconFrame>
  );
}
