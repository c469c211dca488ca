import { For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf } from '../../../machines/islands';
import type { Course, Skill } from '../../../machines/islands';
import { ColourMark } from '../art';
import { changeText } from '../feedback/chance-text';
import { PlayerCell } from '../play/results/PlayerCell';
import tables from '../play/results/tables.module.css';
import styles from './Findings.module.css';
import { eventsText, titleOf, turnOf } from './stage-text';

export interface FindingsProps {
  readonly course: Course;
  /** By seat, of the choices that have been judged so far. */
  readonly skills: readonly Skill[];
  readonly isComplete: boolean;
  readonly seat: number;
  /** What the board shows: a choice, or else a turn. */
  readonly move: number | null;
  readonly turn: number;
  readonly onSeat: (seat: number) => void;
  readonly onChoice: (move: number) => void;
  readonly onTurn: (turn: number) => void;
}

const MISTAKES_LISTED = 5;

/** The lists of a review: the costliest choices, the turning points, and luck beside skill. */
export function Findings(props: FindingsProps): JSX.Element {
  const mistakes = (): Skill['mistakes'] =>
    byId(props.skills, props.seat).mistakes.slice(0, MISTAKES_LISTED);
  return (
    <div class={styles.findings}>
      <section aria-label="Costliest choices">
        <header>
          <h3>Costliest choices</h3>
          <select
            aria-label="Whose choices"
            onChange={(event) => props.onSeat(event.currentTarget.selectedIndex)}
          >
            <Index each={props.course.seats}>
              {(seat, place) => <option selected={place === props.seat}>{seat().name}</option>}
            </Index>
          </select>
        </header>
        <Show when={mistakes().length === 0}>
          <p>
            {props.isComplete
              ? 'No choice cost more than a point or so.'
              : 'None has been found yet.'}
          </p>
        </Show>
        <Index each={mistakes()}>
          {(mistake) => (
            <button
              type="button"
              aria-pressed={props.move === mistake().move}
              onClick={() => props.onChoice(mistake().move)}
            >
              <b class={styles.loss}>{changeText(-mistake().loss, 1)}</b>
              <span>
                <small>{titleOf(props.course, turnOf(props.course, mistake().move))}</small>{' '}
                {mistake().played.advice}
              </span>
            </button>
          )}
        </Index>
      </section>
      <section aria-label="Turning points">
        <h3>Turning points</h3>
        <For each={props.course.turningPoints} fallback={<p>No one turn changed much.</p>}>
          {({ turn, seat, change }, place) => (
            <button
              type="button"
              aria-pressed={props.move === null && props.turn === turn}
              onClick={() => props.onTurn(turn)}
            >
              <b class={styles.gain}>
                <ColourMark colour={colourOf(seat)} size="1.1em" />
                <span class="visually-hidden">{byId(props.course.seats, seat).name} </span>
                {changeText(change)}
              </b>
              <span>
                <small>
                  {place() + 1}. {titleOf(props.course, turn)}
                </small>{' '}
                {eventsText(props.course, byId(props.course.stages, turn))}
              </span>
            </button>
          )}
        </For>
      </section>
      <section aria-label="Luck and skill">
        <h3>Luck and skill</h3>
        <table class={tables.table}>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Luck of the dice</th>
              <th scope="col">Luck of the cards</th>
              <th scope="col">Lost by choices</th>
            </tr>
          </thead>
          <tbody>
            <Index each={props.course.seats}>
              {(seat, place) => (
                <tr>
                  <PlayerCell name={seat().name} colour={colourOf(place)} />
                  <td>{changeText(byId(props.course.luck, place).dice)}</td>
                  <td>{changeText(byId(props.course.luck, place).cards)}</td>
                  <td>
                    {props.isComplete ? changeText(-byId(props.skills, place).totalLoss) : '…'}
                  </td>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
        <p class={tables.note}>
          Each figure is a change in the chance of winning, in points of a hundred. A choice is
          judged by what its player could know at the time.
        </p>
      </section>
    </div>
  );
}
