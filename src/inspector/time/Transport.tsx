import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import GitBranch from 'lucide-solid/icons/git-branch';
import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import SkipForward from 'lucide-solid/icons/skip-forward';
import StepForward from 'lucide-solid/icons/step-forward';
import { createEffect, createMemo, createSignal, on, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Ending, MatchMode } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import type { Inspected } from '../connection/connect';
import { describeStop } from '../timeline/words';
import styles from './Transport.module.css';

export interface TransportProps {
  readonly inspected: Inspected;
  readonly cover: (value: unknown) => unknown;
  /** The breakpoint that it has stopped at, in words. */
  readonly hit?: string;
  readonly ending?: Ending['status'];
  /** Left out where the past cannot be played on from. */
  readonly onPlayOn?: () => void;
}

const ENDINGS = { done: 'Finished', error: 'Stopped by an error', stopped: 'Stopped' };
const AT_PRESENT = 'This is the present. Go back first.';

export function Transport(props: TransportProps): JSX.Element {
  const mode = (): MatchMode => props.inspected.mode();
  const isRunning = (): boolean => props.inspected.isClockRunning();
  const stop = (): number => props.inspected.stop();
  const lastStop = createMemo(() => props.inspected.timeline().stops.length - 1);
  const [refusal, setRefusal] = createSignal<string>();
  createEffect(on([mode, stop], () => setRefusal(undefined)));

  const label = createMemo(() => {
    const { entriesAt, stops } = props.inspected.timeline();
    return describeStop(entriesAt(stops[stop()] ?? 0), props.cover);
  });

  function goTo(place: number): void {
    const { target, timeline } = props.inspected;
    const entry = place < lastStop() ? timeline().stops[place] : undefined;
    return entry === undefined ? target.returnToPresent() : target.rewindTo(entry);
  }

  function step(): void {
    props.inspected.target.pause();
    props.inspected.target.step();
  }

  // A range cuts its value down to its `max`, and Solid may write a `value` prop before the new `max`.
  function followStop(scrubber: HTMLInputElement): void {
    createEffect(() => (scrubber.valueAsNumber = Math.min(stop(), lastStop())));
  }

  function status(): string {
    if (mode() === 'rewound') {
      return `Rewound to step ${stop()} of ${lastStop()}`;
    }
    if (props.ending) {
      return ENDINGS[props.ending];
    }
    return mode() === 'live' ? 'Live' : props.hit ? `Stopped at ${props.hit}` : 'Paused';
  }

  const whyOver = (): string | undefined =>
    props.ending && mode() !== 'rewound' ? 'The run is over.' : undefined;
  const whyNotInPast = (): string | undefined => (mode() === 'rewound' ? undefined : AT_PRESENT);

  function whyNoStep(): string | undefined {
    if (mode() === 'rewound') {
      return 'Only the present can be stepped.';
    }
    return (
      whyOver() ??
      (props.inspected.canStep() ? undefined : 'Nothing is waiting for the clock. Send an event.')
    );
  }

  function whyNotBack(): string | undefined {
    if (mode() === 'broken') {
      return 'After an error it has to start again.';
    }
    return stop() > 0 ? undefined : 'This is where it began.';
  }

  return (
    <div
      class={styles.transport}
      role="group"
      aria-label="Time"
      data-mode={props.ending === 'error' ? 'broken' : mode()}
    >
      <div class={styles.buttons}>
        <Button
          look="primary"
          class={styles.main}
          icon={isRunning() ? Pause : Play}
          whyNot={whyOver()}
          onRefused={setRefusal}
          onClick={() => props.inspected.target[isRunning() ? 'pause' : 'resume']()}
        >
          {isRunning() ? 'Pause' : 'Resume'}
        </Button>
        <Button icon={StepForward} whyNot={whyNoStep()} onRefused={setRefusal} onClick={step}>
          Step
        </Button>
        <p class={styles.status} role="status" aria-label="Match">
          {refusal() ?? status()}
        </p>
        <Show when={props.onPlayOn}>
          <Button
            icon={GitBranch}
            whyNot={whyNotInPast()}
            onRefused={setRefusal}
            onClick={props.onPlayOn}
          >
            Play on from here
          </Button>
        </Show>
      </div>
      <div class={styles.buttons}>
        <Button
          icon={ChevronLeft}
          whyNot={whyNotBack()}
          onRefused={setRefusal}
          onClick={() => goTo(stop() - 1)}
        >
          Back
        </Button>
        <div class={styles.scrubber}>
          <span title={label()}>{label()}</span>
          <input
            ref={followStop}
            type="range"
            aria-label="Log entry"
            aria-valuetext={`${stop()} of ${lastStop()}: ${label()}`}
            min={0}
            max={lastStop()}
            disabled={mode() === 'broken'}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
        </div>
        <Button
          icon={ChevronRight}
          whyNot={whyNotInPast()}
          onRefused={setRefusal}
          onClick={() => goTo(stop() + 1)}
        >
          Forward
        </Button>
        <Button
          icon={SkipForward}
          whyNot={whyNotInPast()}
          onRefused={setRefusal}
          onClick={() => goTo(Infinity)}
        >
          Present
        </Button>
      </div>
    </div>
  );
}
