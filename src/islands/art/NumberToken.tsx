import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './art.module.css';
import { INK, PARCHMENT } from './palette';

const PIP_SPACING = 8.4;

/** A number with one pip for each of the 36 ways to roll it. */
export function NumberToken(props: { number: number }): JSX.Element {
  const pips = (): number => 6 - Math.abs(7 - props.number);
  return (
    <g>
      <circle cx="2.5" cy="5" r="35" fill-opacity="0.3" />
      <circle class={styles.outlined} r="33" fill="#dcc08a" />
      <circle cx="-0.5" cy="-1.2" r="30" fill={PARCHMENT} />
      <g fill={pips() === 5 ? '#c0151c' : INK}>
        <text class={styles.figures} y="9" font-size={props.number > 9 ? '36' : '41'}>
          {props.number}
        </text>
        <Index each={Array.from({ length: pips() })}>
          {(_, pip) => <circle cx={(pip - (pips() - 1) / 2) * PIP_SPACING} cy="18.5" r="3.2" />}
        </Index>
      </g>
    </g>
  );
}
