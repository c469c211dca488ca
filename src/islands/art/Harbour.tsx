import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { HarbourType, Resource } from '../../../machines/islands';
import styles from './art.module.css';
import { growthFor } from './legibility';
import { ResourceArt } from './ResourceIcon';

interface Point {
  x: number;
  y: number;
}

/** A pale tint of each terrain's colour, to go behind its icon. */
const SKIES: Record<HarbourType, string> = {
  '3:1': '#cdeaf5',
  wood: '#7fc48b',
  brick: '#ffcfa8',
  sheep: '#b5e070',
  wheat: '#fff0b0',
  ore: '#e1e6f0',
};

const RATE_SIZE = 26;
/** Beyond this a badge has no room for its rate, and its picture alone says which kind it is. */
const MOST_GROWTH = 1.25;

const ANCHOR = 'M0-21V-1M-6-17H6M-11-9Q-9 0 0 0 9 0 11-9M0-21a3 3 0 1 1 .1 0';

/** Dark, with a brass rim and pale figures, so that nobody takes it for a number token. */
export function HarbourBadge(props: { type: HarbourType; scale?: number }): JSX.Element {
  const resource = (): Resource | undefined => (props.type === '3:1' ? undefined : props.type);
  const growth = (): number => growthFor(RATE_SIZE, props.scale);
  const hasRate = (): boolean => growth() <= MOST_GROWTH;
  return (
    <g transform={`scale(${Math.min(MOST_GROWTH, growth())})`}>
      <circle cx="2.5" cy="5" r="39" fill-opacity="0.3" />
      <circle class={styles.outlined} r="38" fill="#e2b559" />
      <circle r="34" fill="#13293f" />
      <Show when={hasRate()} fallback={<circle r="28" fill={SKIES[props.type]} />}>
        <path d="M-33.9 3A34 34 0 1 1 33.9 3Z" fill={SKIES[props.type]} />
        <text class={styles.figures} y="26" font-size={String(RATE_SIZE)} fill="#fff">
          {props.type === '3:1' ? '3:1' : '2:1'}
        </text>
      </Show>
      <g transform={hasRate() ? undefined : 'scale(1.4) translate(0 15)'}>
        <Show
          when={resource()}
          fallback={
            <path
              d={ANCHOR}
              transform="translate(0 -3)"
              fill="none"
              stroke="#13293f"
              stroke-width="3.6"
              stroke-linecap="round"
            />
          }
        >
          {(goods) => (
            <g transform="translate(0 -15) scale(.86)">
              <ResourceArt resource={goods()} />
            </g>
          )}
        </Show>
      </g>
    </g>
  );
}

/** A plank walkway. Its planks and posts are the dashes of strokes, so it takes any length. */
export function Pier(props: { from: Point; to: Point }): JSX.Element {
  const line = (): string => `M${props.from.x} ${props.from.y}L${props.to.x} ${props.to.y}`;
  return (
    <g fill="none">
      <path
        d={line()}
        transform="translate(2 4)"
        stroke="#000"
        stroke-width="15"
        stroke-opacity="0.25"
      />
      <path d={line()} stroke="#3d2412" stroke-width="21" stroke-dasharray="4 14" />
      <path d={line()} stroke="#3d2412" stroke-width="15" />
      <path d={line()} stroke="#cf9a58" stroke-width="11.5" stroke-dasharray="4.8 1.2" />
    </g>
  );
}
