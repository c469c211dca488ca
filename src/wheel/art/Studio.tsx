import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { skylineOf } from './skyline';
import type { House } from './skyline';
import styles from './Studio.module.css';

// prettier-ignore
const STREET: House[] = [
  [60, 70, 'gable'], [45, 110, 'flat'], [55, 84, 'stepped'], [30, 130, 'spire'], [70, 60, 'gable'],
  [56, 96, 'dome'], [44, 66, 'gable'], [60, 122, 'stepped'], [50, 54, 'flat'], [42, 92, 'gable'],
  [68, 74, 'flat'],
];
const NEAR = skylineOf([...STREET, ...STREET, ...STREET]);
const FAR = skylineOf([...STREET, ...STREET, ...STREET].reverse());

/** Where each spotlight hangs, and how far it leans. */
const SPOTLIGHTS = [
  { left: '7%', rotate: '-24deg' },
  { left: '24%', rotate: '-10deg' },
  { left: '76%', rotate: '10deg' },
  { left: '93%', rotate: '24deg' },
];

const FIREWORKS = [
  { left: '14%', top: '20%', color: '#ffd166', '--delay': '0.2s' },
  { left: '86%', top: '17%', color: '#6fe0cb', '--delay': '0.7s' },
  { left: '27%', top: '36%', color: '#ffa6d5', '--delay': '1.1s' },
  { left: '74%', top: '34%', color: '#ff9e85', '--delay': '1.5s' },
];

/** A screen that stands in the studio changes its lights with `data-mood`. */
export type Mood = 'win' | 'setback';

const ARCH_RADII = [470, 620, 770];

function Town(props: { class: string | undefined }): JSX.Element {
  return (
    <svg
      class={props.class}
      viewBox={`0 -250 ${NEAR.width} 250`}
      preserveAspectRatio="xMidYMax slice"
    >
      <path d={FAR.outline} transform="scale(1 1.4)" fill="#15308f" opacity="0.6" />
      <path d={NEAR.outline} fill="#0a1859" />
      <path d={NEAR.windows} fill="#ffd36b" opacity="0.42" />
    </svg>
  );
}

/** The television studio behind every screen. It fills its nearest positioned ancestor. */
export function Studio(): JSX.Element {
  return (
    <div class={styles.studio} aria-hidden="true">
      <div class={styles.wall}>
        <svg
          class={styles.arches}
          viewBox="-800 -620 1600 620"
          preserveAspectRatio="xMidYMax slice"
        >
          <For each={ARCH_RADII}>
            {(radius) => (
              <>
                <circle class={styles.archBand} r={radius} />
                <circle class={styles.archTrim} r={radius + 19} />
                <circle class={styles.archBulbs} r={radius} />
              </>
            )}
          </For>
        </svg>
        <Town class={styles.town} />
      </div>
      <div class={styles.floor}>
        <Town class={styles.reflection} />
      </div>
      <div class={styles.rays} />
      <For each={FIREWORKS}>{(place) => <div class={styles.firework} style={place} />}</For>
      <For each={SPOTLIGHTS}>{(place) => <div class={styles.spotlight} style={place} />}</For>
    </div>
  );
}
