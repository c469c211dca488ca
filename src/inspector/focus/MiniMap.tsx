import type { JSX } from 'solid-js';
import { createCanvas } from '../chart/canvas';
import type { Drawing } from '../chart/drawing';
import type { Lights } from '../chart/lighting';
import styles from './Focus.module.css';

export interface MiniMapProps {
  /** Undefined while it is being laid out. */
  readonly drawing: Drawing | undefined;
  readonly lights: Lights;
  readonly onOpen: () => void;
}

/** The whole chart without its words, which shows where in it the active state is. */
export function MiniMap(props: MiniMapProps): JSX.Element {
  const canvas = createCanvas(
    () => props.drawing,
    () => props.lights,
  );
  return (
    <button
      type="button"
      class={styles.map}
      data-coverage={props.lights.covered ? 'on' : undefined}
      onClick={() => props.onOpen()}
    >
      {canvas.element}
      Whole chart
    </button>
  );
}
