import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import styles from './HostFigure.module.css';
import { Pat } from './Pat';
import { Vanna } from './Vanna';

export const GESTURES = ['idle', 'talk', 'point', 'cheer', 'console'] as const;
export type Gesture = (typeof GESTURES)[number];

const FIGURES = { pat: Pat, vanna: Vanna };

export interface HostFigureProps {
  who: keyof typeof FIGURES;
  gesture: Gesture;
}

/** A host, standing at the bottom of its box. It is decoration: what a host says is told in text. */
export function HostFigure(props: HostFigureProps): JSX.Element {
  return (
    <svg
      class={styles.figure}
      viewBox="-110 0 220 400"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
      data-who={props.who}
      data-gesture={props.gesture}
    >
      <ellipse cy="391" rx="58" ry="8" fill="#01031a" opacity="0.55" />
      <Dynamic component={FIGURES[props.who]} />
    </svg>
  );
}
