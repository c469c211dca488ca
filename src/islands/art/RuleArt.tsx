/* What the special rules put on the board, each drawn about the origin. */
import { Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import type { GiftKind } from '../../../machines/islands';
import styles from './art.module.css';
import { HarbourBadge } from './Harbour';
import { growthFor } from './legibility';
import { INK, PARCHMENT } from './palette';

const GOLD = '#ffd24a';
const STAR = 'M0-21 6-7 21-6 9.5 4 13 18 0 10-13 18-9.5 4-21-6-6-7Z';
const POINTS_SIZE = 34;
const HARBOUR_SHRINK = 0.82;

export function FlagArt(props: { points: number; scale?: number }): JSX.Element {
  return (
    <g transform={`scale(${growthFor(POINTS_SIZE, props.scale)})`}>
      <g class={styles.outlined}>
        <path d="M-30-26H40L30-6 40 14H-30Z" fill={GOLD} />
        <path d="M-34-32h6V36h-6Z" fill="#8a5a2b" />
      </g>
      <text class={styles.figures} x="1" y="6" font-size={String(POINTS_SIZE)} fill={INK}>
        +{props.points}
      </text>
    </g>
  );
}

export function TotemArt(): JSX.Element {
  return (
    <g class={styles.outlined} transform="scale(1.5)">
      <path d="M-11-16H11V28H-11Z" fill="#b5682c" />
      <path d="M-26-22-11-17H11L26-22 20-7H-20Z" fill="#19a3a3" />
      <path d="M-11-32H11V-10L0-2-11-10Z" fill="#d9452f" />
      <path d="M-5-22v2M5-22v2M-6 8h3M3 8h3M-5 18H5" fill="none" />
    </g>
  );
}

export function GiftArt(props: { gift: GiftKind; scale?: number }): JSX.Element {
  const harbour = (): Exclude<GiftKind, 'point' | 'card'> | undefined =>
    props.gift === 'point' || props.gift === 'card' ? undefined : props.gift;
  return (
    <Switch>
      <Match when={props.gift === 'point'}>
        <g class={styles.outlined}>
          <circle r="29" fill="#a3202b" />
          <path d={STAR} fill={GOLD} />
        </g>
      </Match>
      <Match when={props.gift === 'card'}>
        <g class={styles.outlined} transform="rotate(-10)">
          <rect x="-21" y="-29" width="42" height="58" rx="6" fill={PARCHMENT} />
          <rect x="-15" y="-23" width="30" height="46" rx="3" fill="#4b3a8f" />
          <path d="M0-14 9 0 0 14-9 0Z" fill={GOLD} />
        </g>
      </Match>
      <Match when={harbour()}>
        {(type) => (
          <g transform={`scale(${HARBOUR_SHRINK})`}>
            <HarbourBadge type={type()} scale={(props.scale ?? 1) * HARBOUR_SHRINK} />
          </g>
        )}
      </Match>
    </Switch>
  );
}
