import { For, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf } from '../../../../machines/islands';
import { INK, PLAYER_PAINTS } from '../../art';
import { MarkArt } from '../../art/ColourMark';
import styles from './EndScreen.module.css';

export interface PointsChartProps {
  readonly names: readonly string[];
  /** By turn, then by seat. */
  readonly points: readonly (readonly number[])[];
}

const [LEFT, WIDTH, FOOT, HEIGHT] = [22, 266, 140, 128];
const MARKS_ON_A_LINE = 3;

export function PointsChart(props: PointsChartProps): JSX.Element {
  const turns = (): number => Math.max(1, props.points.length - 1);
  const top = (): number => Math.max(2, ...props.points.flat());
  const y = (points: number): number => FOOT - (HEIGHT * points) / top();
  const lineOf = (seat: number): number[] => props.points.map((turn) => turn[seat] ?? 0);
  const levels = (): number[] => {
    const step = 2 * Math.ceil(top() / 16);
    return Array.from({ length: Math.floor(top() / step) + 1 }, (_, level) => step * level);
  };

  /** Each line is nudged, so that players who are level do not hide each other. */
  function placeOf(seat: number, turn: number): string {
    const nudge = (8 / props.names.length) * (seat - (props.names.length - 1) / 2);
    return `${LEFT + (WIDTH * turn) / turns()} ${y(props.points[turn]?.[seat] ?? 0) + nudge}`;
  }

  const pathOf = (seat: number): string =>
    `M${props.points.map((_, turn) => placeOf(seat, turn)).join('L')}`;

  /** A line carries its player's shape. The players take turns along the chart, so that none overlap. */
  function markedTurns(seat: number): number[] {
    const { length } = props.names;
    const lastTurn = props.points.length - 1;
    const stops = MARKS_ON_A_LINE * length;
    return Array.from({ length: MARKS_ON_A_LINE }, (_, mark) =>
      Math.round((lastTurn * (mark * length + seat + 1)) / stops),
    );
  }

  function summary(): string {
    const halfway = Math.floor(turns() / 2);
    const lines = props.names.map((name, seat) => {
      const line = lineOf(seat);
      return `${name} had ${line[0]} at the start, ${line[halfway]} halfway and ${line.at(-1)} at the end.`;
    });
    return `Points over ${turns()} turns. ${lines.join(' ')}`;
  }

  return (
    <figure class={styles.chart}>
      <figcaption>Points over time</figcaption>
      <svg viewBox="0 0 300 160" role="img" aria-label={summary()}>
        <Index each={levels()}>
          {(level) => (
            <>
              <path class={styles.rule} d={`M${LEFT} ${y(level())}h${WIDTH}`} />
              <text x={LEFT - 5} y={y(level()) + 4} text-anchor="end">
                {level()}
              </text>
            </>
          )}
        </Index>
        <text x={LEFT} y={FOOT + 15}>
          Opening
        </text>
        <text x={LEFT + WIDTH} y={FOOT + 15} text-anchor="end">
          Turn {turns()}
        </text>
        <Index each={props.names}>
          {(_, seat) => (
            <g fill="none" stroke-linejoin="round">
              <path d={pathOf(seat)} stroke={INK} stroke-width="3.4" />
              <path
                d={pathOf(seat)}
                stroke={PLAYER_PAINTS[colourOf(seat)].main}
                stroke-width="2.2"
              />
            </g>
          )}
        </Index>
        <Index each={props.names}>
          {(_, seat) => (
            <For each={markedTurns(seat)}>
              {(turn) => (
                <g transform={`translate(${placeOf(seat, turn)})`}>
                  <circle r="6.5" fill={PLAYER_PAINTS[colourOf(seat)].main} stroke={INK} />
                  <MarkArt colour={colourOf(seat)} transform="scale(0.6)" />
                </g>
              )}
            </For>
          )}
        </Index>
      </svg>
    </figure>
  );
}
