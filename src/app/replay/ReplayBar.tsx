import ChartArea from 'lucide-solid/icons/chart-area';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import X from 'lucide-solid/icons/x';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import styles from './ReplayBar.module.css';

const MAIN_BUTTONS = {
  playing: { icon: Pause, label: 'Pause' },
  paused: { icon: Play, label: 'Play' },
  ended: { icon: RotateCcw, label: 'Again' },
};
const SPEEDS = [1, 2, 4].map((value) => ({ value, label: `${value}×` }));

export interface ReplayBarProps {
  readonly state: keyof typeof MAIN_BUTTONS;
  readonly move: number;
  readonly moveCount: number;
  readonly speed: number;
  /** Why a click on the game did nothing. */
  readonly refusal?: string;
  readonly onPlay: () => void;
  readonly onPause: () => void;
  readonly onSeek: (move: number) => void;
  readonly onSpeed: (speed: number) => void;
  readonly onReview?: () => void;
  readonly onClose: () => void;
}

export function ReplayBar(props: ReplayBarProps): JSX.Element {
  const place = (): string => `Move ${props.move} of ${props.moveCount}`;
  return (
    <section
      class={styles.bar}
      aria-label="Replay"
      data-beside-play
      onKeyDown={(event) => event.key === 'Escape' && props.onClose()}
    >
      <div class={styles.transport}>
        <Button
          ref={(button) => queueMicrotask(() => button.focus())}
          look="primary"
          class={styles.main}
          icon={MAIN_BUTTONS[props.state].icon}
          onClick={() => (props.state === 'playing' ? props.onPause() : props.onPlay())}
        >
          {MAIN_BUTTONS[props.state].label}
        </Button>
        <Button
          icon={ChevronLeft}
          aria-label="Previous move"
          whyNot={props.move > 0 ? undefined : 'This is where the game began.'}
          onClick={() => props.onSeek(props.move - 1)}
        />
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={place()}
          min={0}
          max={props.moveCount}
          value={props.move}
          onInput={(event) => props.onSeek(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon={ChevronRight}
          aria-label="Next move"
          whyNot={props.state === 'ended' ? 'The record ends here.' : undefined}
          onClick={() => props.onSeek(props.move + 1)}
        />
      </div>
      <p class={styles.place} aria-live={props.state === 'playing' ? 'off' : 'polite'}>
        {props.refusal ?? place()}
      </p>
      <Choices
        label="Speed"
        isLabelHidden
        options={SPEEDS}
        value={props.speed}
        onChange={props.onSpeed}
      />
      <Show when={props.onReview}>
        <Button icon={ChartArea} aria-label="Review" onClick={props.onReview}>
          <span class={styles.label}>Review</span>
        </Button>
      </Show>
      <Button icon={X} aria-label="Close the replay" onClick={props.onClose}>
        <span class={styles.label}>Close</span>
      </Button>
    </section>
  );
}
