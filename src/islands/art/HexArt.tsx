import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Terrain } from '../../../machines/islands';
import styles from './art.module.css';
import { growthFor } from './legibility';
import { hexagonPoints } from './hexagon';
import { TERRAIN_COLOURS } from './palette';
import { PICTURES, pictureUrl } from './pictures';

const VARIANTS = 3;

function variantName(subject: Terrain | 'fog', variant = 0): string {
  return `${subject}-${Math.abs(variant) % VARIANTS}`;
}

/** A picture reaches past its hex, so it leaves the pointer to a polygon of the true shape. */
function Picture(props: { name: string }): JSX.Element {
  return (
    <image
      href={pictureUrl(props.name)}
      x="-140"
      y="-140"
      width="280"
      height="280"
      pointer-events="none"
    />
  );
}

/** Fetches every picture, so that a hex is ready when its fog lifts and no request tells what it is. */
export function ArtDefs(): JSX.Element {
  return (
    <defs>
      <For each={Object.values(PICTURES)}>{(address) => <image href={address} />}</For>
    </defs>
  );
}

export function HexArt(props: { terrain: Terrain; variant?: number }): JSX.Element {
  return (
    <g>
      <polygon points={hexagonPoints()} fill={TERRAIN_COLOURS[props.terrain]} />
      <Picture name={variantName(props.terrain, props.variant)} />
      <polygon class={styles.hexEdge} points={hexagonPoints()} />
    </g>
  );
}

/** Beach and shallows. Drawn under all the land, the shores of neighbours join into one coast. */
export function Shore(): JSX.Element {
  return (
    <g>
      <Picture name="shore" />
    </g>
  );
}

export function FogArt(props: { variant?: number; scale?: number }): JSX.Element {
  return (
    <g>
      <polygon points={hexagonPoints()} fill="#cfd8e3" />
      <Picture name={variantName('fog', props.variant)} />
      <polygon class={styles.hexEdge} points={hexagonPoints()} />
      <text
        class={`${styles.figures} ${styles.question}`}
        y="26"
        font-size={String(72 * growthFor(72, props.scale))}
        aria-hidden="true"
      >
        ?
      </text>
    </g>
  );
}
