import type { JSX } from 'solid-js';
import styles from './HostFigure.module.css';

/** Draws its children, and their mirror image about the figure's middle. */
export function Pair(props: { children: JSX.Element }): JSX.Element {
  return (
    <>
      {props.children}
      <g transform="scale(-1 1)">{props.children}</g>
    </>
  );
}

interface ArmProps {
  /** The leading arm makes the gestures. */
  part: 'leading' | 'trailing';
  /** As the viewer sees it. */
  side: 'left' | 'right';
  /** From the figure's middle to the shoulder. */
  reach: number;
  thickness: number;
  sleeve: string;
  cuff: string;
  skin: string;
}

/** An arm with a shoulder and an elbow. Each joint is at its group's origin, for CSS to turn. */
export function Arm(props: ArmProps): JSX.Element {
  return (
    <g
      class={styles[props.part]}
      transform={`scale(${props.side === 'left' ? -1 : 1} 1) translate(${props.reach} 124)`}
    >
      <g class={styles.upperArm} stroke-linecap="round">
        <path d="M0 0V52" stroke={props.sleeve} stroke-width={props.thickness} />
        <g transform="translate(0 52)">
          <g class={styles.forearm}>
            <path d="M-5.5 44h11q3 12 1 19q-2 6-7 6t-6-7z" fill={props.skin} />
            <path d="M4 51l6 8" stroke={props.skin} stroke-width="5" />
            <path d="M0 0V36" stroke={props.sleeve} stroke-width={props.thickness - 2} />
            <path
              d="M0 41v6"
              stroke={props.cuff}
              stroke-width={props.thickness - 3}
              stroke-linecap="butt"
            />
          </g>
        </g>
      </g>
    </g>
  );
}

/** Eyes, brows, nose and the three mouths, of which the gesture shows one. */
export function Features(props: { brow: string; shade: string; lips: string }): JSX.Element {
  return (
    <g class={styles.features} stroke-linecap="round">
      <g class={styles.eyes}>
        <Pair>
          <ellipse cx="10.5" cy="62" rx="4.8" ry="4.2" fill="#fff" />
          <path d="M5.5 61q5-6 10.5 0" fill="none" stroke="#24140f" stroke-width="1.5" />
        </Pair>
        <g class={styles.pupils}>
          <path d="M-10.2 62h.01M10.2 62h.01" stroke="#24140f" stroke-width="6.4" />
          <path d="M-9.2 60.8h.1m20.4 0h.1" stroke="#fff" stroke-width="1.8" />
        </g>
      </g>
      <Pair>
        <path
          class={styles.brow}
          d="M5.5 53q5.5-3.5 11.5 0"
          fill="none"
          stroke={props.brow}
          stroke-width="2.4"
        />
        <ellipse cx="16" cy="72" rx="5" ry="3" fill="#ff5a5a" opacity="0.2" />
      </Pair>
      <path d="M-3.5 71q3.5 3.5 7 0" fill="none" stroke={props.shade} stroke-width="2" />
      <g class={styles.smile} stroke-linejoin="round">
        <path
          d="M-10 77.5q10 2.5 20 0q-2.5 8-10 8t-10-8z"
          fill="#fff"
          stroke={props.lips}
          stroke-width="2"
        />
      </g>
      <g class={styles.openMouth}>
        <path
          d="M-9 77q9 2 18 0q-1 12-9 12t-9-12z"
          fill="#4a0f1c"
          stroke={props.lips}
          stroke-width="1.6"
        />
        <path d="M-7.5 78q7.5 1.5 15 0l-.7 3h-13.6z" fill="#fff" />
        <ellipse cy="86" rx="4" ry="2" fill="#f0707c" />
      </g>
      <path
        class={styles.frown}
        d="M-6 83q6-4 12 0"
        fill="none"
        stroke={props.lips}
        stroke-width="2.6"
      />
    </g>
  );
}
