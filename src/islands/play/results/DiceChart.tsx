import { createMemo, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import styles from './EndScreen.module.css';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const [STEP, FOOT, HEIGHT] = [27, 140, 106];

const chanceOf = (total: number): number => (6 - Math.abs(7 - total)) / 36;
const x = (column: number): number => 15 + STEP * column;

/** A count stands above both its bar and the line of its odds, so that neither runs through it. */
const heightOf = (bar: { rolled: number; expected: number }): number =>
  Math.max(bar.rolled, bar.expected);

export function DiceChart(props: { readonly rolls: readonly number[] }): JSX.Element {
  const bars = createMemo(() =>
    TOTALS.map((total) => ({
      total,
      rolled: props.rolls.filter((roll) => roll === total).length,
      expected: props.rolls.length * chanceOf(total),
    })),
  );
  const top = createMemo(() => Math.max(1, ...bars().map(heightOf)));
  const y = (count: number): number => FOOT - (HEIGHT * count) / top();
  const summary = (): string =>
    bars()
      .map((bar) => `${bar.total}: rolled ${bar.rolled}, expected ${bar.expected.toFixed(1)}.`)
      .join(' ');

  return (
    <figure class={styles.chart}>
      <figcaption>Dice against their odds</figcaption>
      <svg viewBox="0 0 300 160" role="img" aria-label={`Dice rolled. ${summary()}`}>
        <Index each={bars()}>
          {(bar, column) => (
            <g text-anchor="middle">
              <path
                class={styles.bar}
                d={`M${x(column) - 9} ${FOOT}V${y(bar().rolled)}h18V${FOOT}Z`}
              />
              <path class={styles.expected} d={`M${x(column) - 12} ${y(bar().expected)}h24`} />
              <text class={styles.count} x={x(column)} y={y(heightOf(bar())) - 5}>
                {bar().rolled}
              </text>
              <text class={styles.total} x={x(column)} y={FOOT + 15}>
                {bar().total}
              </text>
            </g>
          )}
        </Index>
        <path class={styles.expected} d="M214 8h18" />
        <text x="237" y="12">
          Expected
        </text>
      </svg>
    </figure>
  );
}
