import { For, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf } from '../../../machines/islands';
import type { Course } from '../../../machines/islands';
import { ColourMark, INK, PLAYER_PAINTS } from '../art';
import { chanceText } from '../feedback/chance-text';
import styles from './ChanceChart.module.css';
import { titleOf } from './stage-text';

export interface ChanceChartProps {
  readonly course: Course;
  readonly turn: number;
  readonly onTurn: (turn: number) => void;
}

/** Each seat has a band, as deep as its chance of winning. A slider lies over them. */
export function ChanceChart(props: ChanceChartProps): JSX.Element {
  const lastTurn = (): number => props.course.stages.length - 1;
  const across = (turn: number): number => (100 * turn) / Math.max(1, lastTurn());
  const chances = (): readonly number[] => byId(props.course.stages, props.turn).chances;

  /** From the top down to the lower edge of a seat's band. Earlier seats are drawn over later ones. */
  function bandOf(seat: number): string {
    const edge = props.course.stages.map(({ chances: each }, turn) => {
      const depth = each.slice(0, seat + 1).reduce((sum, chance) => sum + chance);
      return `${across(turn).toFixed(2)} ${(100 * depth).toFixed(2)}`;
    });
    return `M-1 -1L${edge.join('L')}H101V-1Z`;
  }

  function spoken(): string {
    const each = props.course.seats.map(
      ({ name }, seat) => `${name} ${chanceText(byId(chances(), seat))}`,
    );
    return `${titleOf(props.course, props.turn)}: ${each.join(', ')}`;
  }

  return (
    <figure class={styles.chart}>
      <figcaption>Chance of winning, turn by turn</figcaption>
      <div class={styles.plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <For each={props.course.seats.map((_, seat) => seat).toReversed()}>
            {(seat) => (
              <path d={bandOf(seat)} fill={PLAYER_PAINTS[colourOf(seat)].main} stroke={INK} />
            )}
          </For>
        </svg>
        <Index each={props.course.turningPoints}>
          {(point, place) => (
            <span
              class={styles.flag}
              style={{ left: `${across(point().turn)}%` }}
              aria-hidden="true"
            >
              {place + 1}
            </span>
          )}
        </Index>
        <span class={styles.cursor} style={{ left: `${across(props.turn)}%` }} />
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={spoken()}
          min={0}
          max={lastTurn()}
          value={props.turn}
          onInput={(event) => props.onTurn(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class={styles.key} aria-label="Chances">
        <Index each={props.course.seats}>
          {(seat, place) => (
            <li>
              <ColourMark colour={colourOf(place)} size="1.2em" />
              <span>{seat().name}</span> <b>{chanceText(byId(chances(), place))}</b>
            </li>
          )}
        </Index>
      </ul>
    </figure>
  );
}
