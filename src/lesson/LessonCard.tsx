import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import Pointer from 'lucide-solid/icons/pointer';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { BROKEN_GUARDS } from '../../machines/lesson';
import type { BrokenGuard, LessonEvent, TestResult } from '../../machines/lesson';
import { Button } from '../ui/Button';
import styles from './Lesson.module.css';
import { SCRIPT, TOPICS } from './script';
import type { Step, Topic } from './script';

export interface LessonCardProps {
  readonly topic: Topic;
  readonly step: Step;
  readonly broken: BrokenGuard | null;
  readonly result: TestResult | null;
  readonly send: (event: LessonEvent) => void;
}

const ORDER = Object.keys(TOPICS);
const GUARDS = Object.keys(BROKEN_GUARDS).filter(
  (name): name is BrokenGuard => name in BROKEN_GUARDS,
);

function report({ pathCount, failure }: TestResult, broken: BrokenGuard | null): string {
  if (!failure) {
    return `It found ${pathCount} paths, and on every one the chart agrees with the model. Nobody wrote those cases by hand. But a test that passes proves little until you have seen it fail.`;
  }
  const steps = failure.steps.map((step) => `\`${step}\``).join(' ');
  return `Caught: with \`${broken}\` broken, after ${steps} the model expects \`${failure.expected}\`, and the chart is in \`${failure.got}\`. That is the shortest path that shows the fault.`;
}

export function LessonCard(props: LessonCardProps): JSX.Element {
  let card: HTMLElement | undefined;
  const place = (): number => ORDER.indexOf(props.topic);
  const text = (): string =>
    props.step === 'testing.reporting' && props.result
      ? report(props.result, props.broken)
      : SCRIPT[props.step].text;
  const isCaught = (): boolean =>
    props.step === 'testing.reporting' && Boolean(props.result?.failure);
  const task = (): string | undefined =>
    isCaught() ? 'Break another, or go on.' : SCRIPT[props.step].task;
  const isDone = (): boolean => task() === undefined || isCaught();

  /** The button that was pressed may go with its step. */
  function send(event: LessonEvent): void {
    card?.focus();
    props.send(event);
  }

  return (
    <section
      ref={(element) => (card = element)}
      class={styles.card}
      aria-label="Lesson"
      tabindex={-1}
      data-step={props.step}
      data-beside-play
    >
      <div class={styles.head}>
        <h2>{TOPICS[props.topic]}</h2>
        <progress aria-label="Topics done" max={ORDER.length - 1} value={place()} />
        <Show when={props.topic !== 'welcome'}>
          <Button look="quiet" icon={ChevronLeft} onClick={() => send({ type: 'BACK' })}>
            Previous
          </Button>
        </Show>
        <Show when={props.topic !== 'finished'}>
          <Button
            look={isDone() ? 'primary' : 'quiet'}
            onClick={() => props.send({ type: 'NEXT' })}
          >
            {props.topic === 'welcome' ? 'Begin' : isDone() ? 'Next' : 'Skip'}
            <ChevronRight aria-hidden="true" />
          </Button>
        </Show>
      </div>
      <div class={styles.words} aria-live="polite">
        <p>
          <For each={text().split('`')}>
            {(part, index) => (
              <Show when={index() % 2} fallback={part}>
                <code>{part}</code>
              </Show>
            )}
          </For>
        </p>
        <div class={styles.task}>
          <Show when={task()}>
            <b>
              <Pointer aria-hidden="true" /> {task()}
            </b>
          </Show>
          <Show when={props.step === 'invoking.holding'}>
            <Button onClick={() => send({ type: 'END_LOAD', fails: false })}>Let it finish</Button>
            <Button onClick={() => send({ type: 'END_LOAD', fails: true })}>Make it fail</Button>
          </Show>
          <Show when={props.step === 'testing.ready'}>
            <Button onClick={() => send({ type: 'RUN_TEST' })}>Run the test</Button>
          </Show>
          <Show when={props.step === 'testing.reporting'}>
            <For each={GUARDS}>
              {(guard) => (
                <Button onClick={() => send({ type: 'BREAK', guard })}>
                  {guard}: always {String(BROKEN_GUARDS[guard]())}
                </Button>
              )}
            </For>
          </Show>
          <Show when={props.step === 'finished'}>
            <a href="#/charts">Explore the other charts</a>
            <a href="#/charts/lesson">See this lesson’s chart</a>
            <a href="#/wheel?inspect">Inspect the wheel game</a>
          </Show>
        </div>
      </div>
    </section>
  );
}
