import X from 'lucide-solid/icons/x';
import { createEffect, createMemo, on, onCleanup, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { reviewMachine } from '../../../machines/islands';
import { useFlow } from '../../app/hosting/flows';
import type { ReviewProps } from '../../app/hosting/game-module';
import { createWorkerLine } from '../../app/hosting/worker-bots';
import { announce } from '../../app/messages/announce';
import { Button } from '../../ui/Button';
import { focusedElement } from '../../ui/input/focus';
import { OceanBackdrop } from '../art';
import theme from '../art/theme.module.css';
import { Reviewed } from './Reviewed';
import styles from './Review.module.css';
import type { Reviewer } from './review.worker';

const startWorker = (): Worker =>
  new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });

/** Reviews one finished game in a worker, and shows its results as they come. */
export default function Review(props: ReviewProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- it has one record for its whole life
  const { record } = props;
  const line = createWorkerLine<Reviewer>(startWorker);
  onCleanup(line.stop);
  const { snapshot, send } = useFlow(
    reviewMachine.provide({
      actors: {
        readCourse: fromPromise(({ signal }) => line.ask((each) => each.courseOf(record), signal)),
        judgeSome: fromPromise(({ input, signal }) =>
          line.ask((each) => each.judge(record, input.from), signal),
        ),
      },
    }),
  );
  const state = createMemo(() => snapshot().value);
  const course = createMemo(() => snapshot().context.course);
  const verdicts = createMemo(() => snapshot().context.verdicts);
  const isWorking = (): boolean => state() === 'reading' || state() === 'judging';

  function status(): string {
    const { cause } = snapshot().context;
    const total = course()?.choiceCount;
    if (cause !== null) {
      return `The review failed: ${cause.replace(/\.$/, '')}.`;
    }
    if (total === undefined) {
      return isWorking() ? 'Replaying the game…' : 'The review was cancelled.';
    }
    return state() === 'complete'
      ? `All ${total} choices are judged.`
      : `${verdicts().length} of ${total} choices are judged.`;
  }
  createEffect(() => (state() === 'complete' || state() === 'failed') && announce(status()));

  // Cancel goes when the work is done, and would take the focus with it.
  let closeButton: HTMLButtonElement | undefined;
  createEffect(
    on(state, () =>
      queueMicrotask(() => focusedElement() === document.body && closeButton?.focus()),
    ),
  );
  onMount(() => closeButton?.focus());

  /** It goes on from just before a move, as a game of its own that sets no best score. */
  function tryFrom(move: number): void {
    const moves = record.moves.slice(0, move);
    props.onPlayOn({ ...record, moves, playTime: record.moves[move]?.at ?? 0, isAssisted: true });
  }

  return (
    <section
      class={`${theme.theme} ${styles.screen}`}
      aria-label="Review"
      data-state={state()}
      onKeyDown={(event) => event.key === 'Escape' && props.onClose()}
    >
      <OceanBackdrop />
      <header class={styles.head}>
        <h2>Review</h2>
        <p>
          {status()}
          <Show when={isWorking()}>
            <progress
              aria-label="Choices judged"
              max={course()?.choiceCount}
              {...(course() && { value: verdicts().length })}
            />
          </Show>
        </p>
        <Show when={state() !== 'complete'}>
          <Button onClick={() => send({ type: isWorking() ? 'CANCEL' : 'GO_ON' })}>
            {isWorking() ? 'Cancel' : state() === 'failed' ? 'Retry' : 'Go on'}
          </Button>
        </Show>
        <Button
          ref={(button) => (closeButton = button)}
          icon={X}
          aria-label="Close the review"
          onClick={props.onClose}
        />
      </header>
      <Show when={course()} keyed>
        {(each) => (
          <Reviewed
            course={each}
            verdicts={verdicts()}
            whyNotTry={props.whyNotPlayOn}
            onTry={tryFrom}
          />
        )}
      </Show>
    </section>
  );
}
