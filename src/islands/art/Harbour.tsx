import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { HarbourType, Resource } from '../../../machines/islands';
import styles from './art.module.css';
import { INK, PARCHMENT, TERRAIN_COLOURS } from './palette';
import { ResourceArt } from './ResourceIcon';

interface Point {
  x: number;
  y: number;
}

const ANCHOR = 'M0-21V-1M-6-17H6M-11-9Q-9 0 0 0 9 0 11-9M0-21a3 3 0 1 1 .1 0';

export function HarbourBadge(props: { type: HarbourType }): JSX.Element {
  const resource = (): Resource | undefined => (props.type === '3:1' ? undefined : props.type);
  return (
    <g>
      <circle cx="2.5" cy="5" r="38" opacity="0.3" />
      <circle
        class={styles.outlined}
        r="37"
        fill={props.type === '3:1' ? '#8a5a2e' : TERRAIN_COLOURS[props.type]}
      />
      <circle r="32" fill={PARCHMENT} />
      <Show
        when={resource()}
        fallback={
          <path
            d={ANCHOR}
            transform="translate(0 -1)"
            fill="none"
            stroke="#1b4f78"
            stroke-width="3.4"
            stroke-linecap="round"
          />
        }
      >
        {(goods) => (
          <g transform="translate(0 -14) scale(.8)">
            <ResourceArt resource={goods()} />
          </g>
        )}
      </Show>
      <text class={styles.figures} y="23" font-size="25" fill={INK}>
        {props.type === '3:1' ? '3:1' : '2:1'}
      </text>
    </g>
  );
}

/** A plank walkway. Its planks and posts are the dashes of strokes, so it takes any length. */
export function Pier(props: { from: Point; to: Point }): JSX.Element {
  const line = (): string => `M${props.from.x} ${props.from.y}L${props.to.x} ${props.to.y}`;
  return (
    <g fill="none">
      <path d={line()} transform="translate(2 4)" stroke="#000" stroke-width="15" opacity="0.25" />
      <path d={line()} stroke="#3d2412" stroke-width="21" stroke-dasharray="4 14" />
      <path d={line()} stroke="#3d2412" stroke-width="15" />
      <path d={line()} stroke="#cf9a58" stroke-width="11.5" stroke-dasharray="4.8 1.2" />
    </g>
  );
}
