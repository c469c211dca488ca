import { createMemo, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { browsingMachine, byId, skillOf } from '../../../machines/islands';
import type { Course, Mistake, Stage, Verdict } from '../../../machines/islands';
import { useFlow } from '../../app/hosting/flows';
import { Board } from '../board/Board';
import { closeBoundsOf } from '../board/board-layout';
import { keyOf, sceneOf } from '../board/scene';
import type { Mark } from '../board/scene';
import { marksOf } from '../play/hint/marks';
import { tracesIn } from '../play/traces';
import { ChanceChart } from './ChanceChart';
import { ChoiceCard } from './ChoiceCard';
import { Findings } from './Findings';
import styles from './Review.module.css';
import { eventsText, titleOf, turnOf } from './stage-text';

export interface ReviewedProps {
  readonly course: Course;
  readonly verdicts: readonly Verdict[];
  readonly whyNotTry?: string;
  readonly onTry: (move: number) => void;
}

/** Of a ship's move, only the place that it goes to is marked for the move that was played. */
function marksFor({ played, better }: Mistake): Mark[] {
  const best = marksOf([better.move]).map((mark) =>
    mark.text === 'Hint' ? { ...mark, text: 'Better' } : mark,
  );
  const made = marksOf([played.move])
    .slice(-1)
    .filter(({ place }) => !best.some((mark) => keyOf(mark.place) === keyOf(place)));
  return [...best, ...made.map(({ place }) => ({ place, text: 'Played' }))];
}

/** A review's board, chart and lists. Its parent lays them out. */
export function Reviewed(props: ReviewedProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- it has one course for its whole life
  const { course } = props;
  // The page starts actors for it, which must not happen inside the chart's own step.
  const playOn = (move: number): void => queueMicrotask(() => untrack(() => props.onTry(move)));
  const { snapshot, send } = useFlow(
    browsingMachine.provide({
      actions: { playOn: ({ context }) => playOn(context.move ?? 0) },
    }),
    {
      input: {
        seat: Math.max(
          0,
          course.seats.findIndex(({ bot }) => !bot),
        ),
      },
    },
  );
  const skills = createMemo(() => course.seats.map((_, seat) => skillOf(props.verdicts, seat)));
  const chosen = createMemo(() =>
    props.verdicts.find(({ move }) => move === snapshot().context.move),
  );
  const turn = createMemo(() => {
    const { move, turn: shown } = snapshot().context;
    return move === null ? (shown ?? course.stages.length - 1) : turnOf(course, move);
  });
  const stage = (): Stage => byId(course.stages, turn());
  const mistake = (): Mistake | undefined => chosen()?.mistake;
  const marks = createMemo(() => [mistake() ?? []].flat().flatMap(marksFor));
  const scene = createMemo(() => sceneOf(mistake()?.board ?? stage().board));
  const { board: first } = byId(course.stages, 0);
  const bounds = closeBoundsOf(sceneOf(first), first.hasShips);
  const isPersons = (): boolean => !byId(course.seats, chosen()?.seat ?? 0).bot;
  const showTurn = (each: number): void => send({ type: 'SHOW_TURN', turn: each });

  return (
    <>
      <div class={styles.board}>
        <Board
          scene={scene()}
          spots={[]}
          marks={marks()}
          bounds={bounds}
          traces={mistake() || turn() === 0 ? [] : tracesIn(stage().events, stage().board)}
          onPick={() => undefined}
        />
      </div>
      <div class={styles.caption} aria-live="polite">
        <Show
          when={mistake()}
          fallback={
            <div class={styles.card} role="group" aria-label="On the board">
              <h3>{titleOf(course, turn())}</h3>
              <p>{eventsText(course, stage())}</p>
            </div>
          }
        >
          {(each) => (
            <ChoiceCard
              title={titleOf(course, turn())}
              mistake={each()}
              whyNotTry={props.whyNotTry}
              onTry={isPersons() ? () => send({ type: 'TRY' }) : undefined}
            />
          )}
        </Show>
      </div>
      <div class={styles.side}>
        <ChanceChart course={course} turn={turn()} onTurn={showTurn} />
        <Findings
          course={course}
          skills={skills()}
          isComplete={props.verdicts.length >= course.choiceCount}
          seat={snapshot().context.seat}
          move={snapshot().context.move}
          turn={turn()}
          onSeat={(seat) => send({ type: 'PICK_SEAT', seat })}
          onChoice={(move) => send({ type: 'SHOW_CHOICE', move })}
          onTurn={showTurn}
        />
      </div>
    </>
  );
}
