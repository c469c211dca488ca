import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import GitBranch from 'lucide-solid/icons/git-branch';
import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import SkipForward from 'lucide-solid/icons/skip-forward';
import StepForward from 'lucide-solid/icons/step-forward';
import { createEffect, createSignal, on } from 'solid-js';
import type { JSX } from 'solid-js';
import type { MatchMode } from '../../machines/kit';
import { Button } from '../ui/Button';
import styles from './Transport.module.css';

export interface TransportProps {
  readonly mode: MatchMode;
  readonly shown: number;
  readonly last: number;
  readonly canStep: boolean;
  readonly canGoBack: boolean;
  /** The breakpoint that the match has stopped at, in words. */
  readonly hit: string | undefined;
  readonly onPause: () => void;
  readonly onResume: () => void;
  readonly onStep: () => void;
  readonly onBack: () => void;
  readonly onForward: () => void;
  readonly onScrub: (logIndex: number) => void;
  readonly onReturn: () => void;
  readonly onPlayOn: () => void;
}

const AT_PRESENT = 'This is the present. Go back first.';

export function Transport(props: TransportProps): JSX.Element {
  const [refusal, setRefusal] = createSignal<string>();
  createEffect(on([() => props.mode, () => props.shown], () => setRefusal(undefined)));

  // A range cuts its value down to its `max`, and Solid may write a `value` prop before the new `max`.
  function followEntry(scrubber: HTMLInputElement): void {
    createEffect(() => (scrubber.valueAsNumber = Math.min(props.shown, props.last)));
  }

  function status(): string {
    const words: Record<MatchMode, string> = {
      live: 'Live',
      paused: props.hit ? `Stopped at ${props.hit}` : 'Paused',
      rewound: `Rewound to entry ${props.shown} of ${props.last}`,
      broken: 'A machine threw, and the game has stopped',
    };
    return words[props.mode];
  }

  function whyNoStep(): string | undefined {
    if (props.mode === 'rewound' || props.mode === 'broken') {
      return 'Only the present can be stepped.';
    }
    return props.canStep
      ? undefined
      : 'No timer or bot is waiting. Make a move in the game, or under Send.';
  }

  const whyNotInPast = (): string | undefined =>
    props.mode === 'rewound' ? undefined : AT_PRESENT;

  return (
    <div class={styles.transport} role="group" aria-label="Time" data-mode={props.mode}>
      <div class={styles.buttons}>
        <Button
          look="primary"
          class={styles.main}
          icon={props.mode === 'live' ? Pause : Play}
          onClick={() => (props.mode === 'live' ? props.onPause() : props.onResume())}
        >
          {props.mode === 'live' ? 'Pause' : 'Resume'}
        </Button>
        <Button
          icon={StepForward}
          whyNot={whyNoStep()}
          onRefused={setRefusal}
          onClick={props.onStep}
        >
          Step
        </Button>
        <p class={styles.status} role="status" aria-label="Match">
          {refusal() ?? status()}
        </p>
        <Button
          icon={GitBranch}
          whyNot={whyNotInPast()}
          onRefused={setRefusal}
          onClick={props.onPlayOn}
        >
          Play on from here
        </Button>
      </div>
      <div class={styles.buttons}>
        <Button
          icon={ChevronLeft}
          whyNot={props.canGoBack ? undefined : 'This is where the match began.'}
          onRefused={setRefusal}
          onClick={props.onBack}
        >
          Back
        </Button>
        <input
          ref={followEntry}
          type="range"
          class={styles.scrubber}
          aria-label="Log entry"
          min={0}
          max={props.last}
          onInput={(event) => props.onScrub(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon={ChevronRight}
          whyNot={whyNotInPast()}
          onRefused={setRefusal}
          onClick={props.onForward}
        >
          Forward
        </Button>
        <Button
          icon={SkipForward}
          whyNot={whyNotInPast()}
          onRefused={setRefusal}
          onClick={props.onReturn}
        >
          Present
        </Button>
      </div>
    </div>
  );
}
