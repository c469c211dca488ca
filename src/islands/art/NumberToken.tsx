import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './art.module.css';
import { growthFor } from './legibility';
import { INK, PARCHMENT } from './palette';

const PIP_SPACING = 8.4;
const [TWO_DIGITS, ONE_DIGIT, WITHOUT_PIPS] = [36, 41, 47];
/** Any larger, and it would hide its hex. */
const MOST_GROWTH = 1.9;

/** A number with one pip for each of the 36 ways to roll it. On a small board the number takes their room. */
export function NumberToken(props: { number: number; scale?: number }): JSX.Element {
  const pips = (): number => 6 - Math.abs(7 - props.number);
  const isSmall = (): boolean => growthFor(TWO_DIGITS, props.scale) > 1;
  const usualSize = (): number => (props.number > 9 ? TWO_DIGITS : ONE_DIGIT);
  return (
    <g transform={`scale(${Math.min(MOST_GROWTH, growthFor(WITHOUT_PIPS, props.scale))})`}>
      <circle cx="2.5" cy="5" r="35" fill-opacity="0.3" />
      <circle class={styles.outlined} r="33" fill="#dcc08a" />
      <circle cx="-0.5" cy="-1.2" r="30" fill={PARCHMENT} />
      <g fill={pips() === 5 ? '#c0151c' : INK}>
        <text
          class={styles.figures}
          y={isSmall() ? 16 : 9}
          font-size={String(isSmall() ? WITHOUT_PIPS : usualSize())}
        >
          {props.number}
        </text>
        <Index each={Array.from({ length: isSmall() ? 0 : pips() })}>
          {(_, pip) => <circle cx={(pip - (pips() - 1) / 2) * PIP_SPACING} cy="18.5" r="3.2" />}
        </Index>
      </g>
    </g>
  );
}
