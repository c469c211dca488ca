import Check from 'lucide-solid/icons/check';
import X from 'lucide-solid/icons/x';
import CircleDollarSign from 'lucide-solid/icons/circle-dollar-sign';
import Lightbulb from 'lucide-solid/icons/lightbulb';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import SkipForward from 'lucide-solid/icons/skip-forward';
import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Alphabet, Letter, RoundView, WheelMove } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import styles from './Controls.module.css';
import { LetterPicker } from './LetterPicker';
import { UsedLetters } from './UsedLetters';

export const ACTIONS = [
  { type: 'SPIN', label: 'Spin', key: '1', icon: RotateCw },
  { type: 'BUY_VOWEL', label: 'Buy Vowel', key: '2', icon: CircleDollarSign },
  { type: 'SOLVE', label: 'Solve', key: '3', icon: Lightbulb },
  { type: 'PASS', label: 'Pass', key: '4', icon: SkipForward },
] as const;

const VERDICTS = [
  { isRight: true, label: 'Right', icon: Check },
  { isRight: false, label: 'Wrong', icon: X },
];

const ACTIONS_OF: Record<RoundView['kind'], readonly WheelMove['type'][]> = {
  round: ['SPIN', 'BUY_VOWEL', 'SOLVE'],
  finalSpin: ['SPIN', 'SOLVE', 'PASS'],
  tossUp: [],
  bonus: [],
};

export interface ControlsProps {
  readonly kind: RoundView['kind'];
  readonly alphabet: Alphabet;
  /** Whose turn it is, and what to do. */
  readonly status: string;
  /** Why the last thing that was tried could not be done. */
  readonly refusal?: string;
  readonly called: readonly Letter[];
  readonly legalMoves: readonly WheelMove[];
  readonly canSkip: boolean;
  /** A room's shared screen makes no moves, so it has no buttons for them. */
  readonly isWatching?: boolean;
  readonly whyNot: (move: WheelMove) => string | undefined;
  /** Called for refused moves too. */
  readonly onMove: (move: WheelMove) => void;
  /** A person is to say an answer aloud, which the host judges if they are here. */
  readonly isListening?: boolean;
  readonly onJudge?: (isRight: boolean) => void;
  /** Opens the answer box that a teammate has. */
  readonly onHelp?: () => void;
  readonly onSkip: () => void;
}

export function Controls(props: ControlsProps): JSX.Element {
  const isLegal = (type: WheelMove['type']): boolean =>
    props.legalMoves.some((move) => move.type === type);
  const actions = (): (typeof ACTIONS)[number][] =>
    ACTIONS.filter(({ type }) =>
      props.isListening
        ? props.kind === 'bonus' && isLegal(type)
        : ACTIONS_OF[props.kind].includes(type) || (props.kind === 'round' && isLegal(type)),
    );
  const openLetters = createMemo(() =>
    props.legalMoves.flatMap((move) =>
      move.type === 'CALL' && !props.whyNot(move) ? move.letter : [],
    ),
  );

  return (
    <section
      class={styles.controls}
      aria-label="Controls"
      data-is-watching={props.isWatching}
      data-is-live={props.legalMoves.length > 0}
    >
      <div class={styles.status}>
        <p>
          {props.status}
          <Show when={props.refusal}>
            <strong>{props.refusal}</strong>
          </Show>
        </p>
        <Show when={isLegal('CANCEL')}>
          <Button
            whyNot={props.whyNot({ type: 'CANCEL' })}
            onClick={() => props.onMove({ type: 'CANCEL' })}
          >
            Cancel
          </Button>
        </Show>
        <Show when={props.onHelp}>
          <Button onClick={props.onHelp}>Type it here</Button>
        </Show>
        <Show when={props.canSkip}>
          <Button onClick={props.onSkip}>Skip</Button>
        </Show>
      </div>
      <div class={styles.actions}>
        <For each={props.isListening && props.onJudge ? VERDICTS : []}>
          {({ isRight, label, icon }) => (
            <Button
              class={styles.action}
              icon={icon}
              data-action={label}
              data-takes-focus={isRight ? '' : undefined}
              onClick={() => props.onJudge?.(isRight)}
            >
              {label}
            </Button>
          )}
        </For>
        <For each={props.isWatching ? [] : actions()}>
          {({ type, label, key, icon }) => (
            <Button
              class={styles.action}
              icon={icon}
              data-takes-focus={type === 'SPIN' ? '' : undefined}
              data-action={type}
              aria-keyshortcuts={key}
              whyNot={props.whyNot({ type })}
              onClick={() => props.onMove({ type })}
              onRefused={() => props.onMove({ type })}
            >
              {label}
              <kbd aria-hidden="true">{key}</kbd>
            </Button>
          )}
        </For>
      </div>
      <Show
        when={props.kind !== 'tossUp'}
        fallback={
          <ul class={styles.rules}>
            <li>The cells turn one by one.</li>
            <li>Buzz first, then give the answer.</li>
            <li>A wrong answer locks you out.</li>
          </ul>
        }
      >
        <Show
          when={!props.isWatching}
          fallback={<UsedLetters alphabet={props.alphabet} called={props.called} />}
        >
          <LetterPicker
            alphabet={props.alphabet}
            called={props.called}
            open={openLetters()}
            onPick={(letter) => props.onMove({ type: 'CALL', letter })}
          />
        </Show>
      </Show>
    </section>
  );
}
