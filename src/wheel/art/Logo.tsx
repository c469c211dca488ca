import '@fontsource/merriweather/900.css';
import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './Logo.module.css';
import { skylineOf } from './skyline';

// prettier-ignore
const TOWN = skylineOf([
  [44, 30, 'gable'], [40, 54, 'stepped'], [44, 40, 'gable'], [42, 64, 'dome'], [40, 92, 'spire'],
  [42, 58, 'gable'], [44, 42, 'flat'], [40, 56, 'stepped'], [44, 30, 'gable'],
]);

const RAY_COLOURS = ['#6cc4f5', '#e2603a', '#f7e463', '#2b86dd', '#f2a6cd', '#12a37f'];
const RAYS = [...RAY_COLOURS, ...RAY_COLOURS];

/** A twelfth of a half turn, at radius 196. */
const RAY = 'M0 0H-196A196 196 0 0 1-189.3-50.7z';
const SIGN = 'M-292 0H292q0 24 24 24v84q-24 0-24 24H-292q0-24-24-24V24q24 0 24-24z';

/** The wheel rising like a sun behind the town, over a theatre sign. It is as wide as its parent. */
export function Logo(): JSX.Element {
  const gold = createUniqueId();
  return (
    <svg class={styles.logo} viewBox="-330 -228 660 376" role="img" aria-label="Wheel Of Town">
      <linearGradient id={gold} x2="0" y2="1">
        <stop offset="0.1" stop-color="#fffbe3" />
        <stop offset="0.5" stop-color="#ffd964" />
        <stop offset="1" stop-color="#d98d16" />
      </linearGradient>
      <path d="M-220 0a1 1 0 0 1 440 0z" fill={`url(#${gold})`} />
      <path d="M-214 0a1 1 0 0 1 428 0z" fill="#0c1c68" />
      <path class={styles.bulbs} d="M-205 0a1 1 0 0 1 410 0" pathLength="24" />
      <For each={RAYS}>
        {(colour, index) => (
          <path
            d={RAY}
            transform={`rotate(${index() * 15})`}
            fill={colour}
            stroke="#fff0bd"
            stroke-width="2"
          />
        )}
      </For>
      <g transform={`translate(${-TOWN.width / 2} 0)`}>
        <path d={TOWN.outline} fill="#0a1552" stroke="#0a1552" stroke-width="2" />
        <path d={TOWN.windows} fill="#ffd964" />
      </g>
      <circle cy="-80" r="13" fill="#fffbe3" />
      <path d="M0-89v9h7" fill="none" stroke="#0a1552" stroke-width="2.5" stroke-linecap="round" />
      <path
        d={SIGN}
        fill="#0f237d"
        stroke={`url(#${gold})`}
        stroke-width="7"
        stroke-linejoin="round"
      />
      <path class={styles.bulbs} d="M-272 16H272.1" pathLength="24.01" />
      <path class={styles.bulbs} d="M-272 116H272.1" pathLength="24.01" />
      <For
        each={[
          { y: 96, fill: '#040a2e' },
          { y: 91, fill: `url(#${gold})` },
        ]}
      >
        {(layer) => (
          <text
            class={styles.name}
            y={layer.y}
            fill={layer.fill}
            textLength="560"
            lengthAdjust="spacingAndGlyphs"
          >
            Wheel Of Town
          </text>
        )}
      </For>
    </svg>
  );
}
