import type { JSX } from 'solid-js';
import styles from './art.module.css';

const CLOAK = 'M3-38Q18-30 16-12 27-10 28 6 28 15 21 17L23 29Q0 37-23 29-21 2-12-9-20-30 3-38Z';
const GALLEON =
  'M-42 2H-27Q-22-14-28-30H-4V-45L18-41 2-34V-30H20Q31-14 25 6L44-1 34 14Q30 29 17 29H-23Q-37 26-42 2Z';

/** A hooded thief with a sack. */
export function RobberArt(): JSX.Element {
  return (
    <g>
      <ellipse cx="5" cy="31" rx="29" ry="9" fill-opacity="0.35" />
      <path class={styles.halo} d={CLOAK} />
      <path class={styles.outlined} d={CLOAK} fill="#2b2838" />
      <path d="M1-36Q-17-28-10-9-19 3-21 28L-11 30Q-11 6-4-7-11-22 1-36Z" fill="#57526e" />
      <path d="M15-11Q27-9 27 6 26 17 14 15 8 4 15-11Z" fill="#b98c4e" />
      <path d="M-9-16Q-8-28 1-28 11-27 11-16 2-7-9-16Z" fill="#09080d" />
      <path d="M-7-21-1-18Q-6-14-7-21ZM9-21 3-18Q8-14 9-21Z" fill="#ffe066" />
      <path
        d="M-11-6Q2 1 15-9"
        fill="none"
        stroke="#c62f2f"
        stroke-width="4.5"
        stroke-linecap="round"
      />
    </g>
  );
}

/** A black ship under a skull and crossbones. */
export function PirateArt(): JSX.Element {
  return (
    <g>
      <ellipse cx="1" cy="28" rx="42" ry="9" fill="#062a45" fill-opacity="0.5" />
      <path class={styles.halo} d={GALLEON} />
      <path class={styles.outlined} d={GALLEON} fill="#1d1b26" />
      <path d="M-41 3H-26L-22 9H22L41 1 33 14Q29 28 17 28H-23Q-36 25-41 3Z" fill="#553220" />
      <path d="M-3-44 15-41-3-34Z" fill="#e03131" />
      <g fill="none" stroke-linecap="round">
        <path d="M-22 18H24" stroke="#ffcf5a" stroke-width="4.5" stroke-dasharray="0 11" />
        <path d="M-11-9 13 2M13-9-11 2" stroke="#fff" stroke-width="3" />
        <path d="M-36 29q6-5 12 0t12 0 12 0 12 0 12 0 12 0" stroke="#e6f7ff" stroke-width="4" />
      </g>
      <path d="M-4-8V-11A9 8.5 0 1 1 6-11V-8Z" fill="#fff" />
      <path d="M-2.5-18h.1M4.5-18h.1" stroke="#1d1b26" stroke-width="4.6" stroke-linecap="round" />
    </g>
  );
}
