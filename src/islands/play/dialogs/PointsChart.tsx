import { Index } from 'solid-js';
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

const [LEFT, WIDTH, FOOT, HEIGHT] = [22, 240, 140, 128];

export function PointsChart(props: PointsChartProps): JSX.Element {
  const turns = (): number => Math.max(1, props.points.length - 1);
  const top = (): number => Math.max(2, ...props.points.flat());
  const y = (points: number): number => FOOT - (HEIGHT * points) / top();
  const lineOf = (seat: number): number[] => props.points.map((turn) => turn[seat] ?? 0);
  const levels = (): number[] =>
    Array.from({ length: Math.floor(top() / 2) + 1 }, (_, level) => 2 * level);

  /** Each line is nudged, so that players who are level do not hide each other. */
  function pathOf(seat: number): string {
    const nudge = 2.5 * (seat - (props.names.length - 1) / 2);
    const steps = lineOf(seat).map(
      (points, turn) => `${LEFT + (WIDTH * turn) / turns()} ${y(points) + nudge}`,
    );
    return `M${steps.join('L')}`;
  }

  function markPlace(seat: number): string {
    const last = props.points.at(-1) ?? [];
    const level = last.slice(0, seat).filter((points) => points === last[seat]).length;
    return `translate(${LEFT + WIDTH + 4 + 11 * level} ${y(last[seat] ?? 0)})`;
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
              <g transform={markPlace(seat)}>
                <circle r="6.5" fill={PLAYER_PAINTS[colourOf(seat)].main} stroke={INK} />
                <MarkArt colour={colourOf(seat)} transform="scale(0.55)" />
              </g>
            </g>
          )}
        </Index>
      </svg>
    </figure>
  );
}
