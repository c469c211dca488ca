import { createMemo, createSignal, createUniqueId, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { createIsPainted } from '../../ui/painted';
import { ANSWER_FIELD, draftOf, sayBlanksLeft, TYPING_HINT } from './answer';
import { PuzzleBoard } from './PuzzleBoard';
import styles from './SolveDialog.module.css';

export interface SolveDialogProps {
  readonly category: string;
  readonly masked: string;
  /** Who buzzed, in a toss-up. Then only giving up leaves the dialog, and a stray Escape does not. */
  readonly buzzer?: string;
  readonly onAnswer: (text: string) => void;
  readonly onCancel: () => void;
}

/** A real text field takes the typing, so phones, pasting and screen readers all work as usual. */
export function SolveDialog(props: SolveDialogProps): JSX.Element {
  const hintId = createUniqueId();
  // The field is painted first, and the board, the buttons and the shadow with the next frame.
  const isPainted = createIsPainted();
  const [typed, setTyped] = createSignal('');
  const [wasTooEarly, setTooEarly] = createSignal(false);
  const draft = createMemo(() => draftOf(props.masked, typed(), props.buzzer !== undefined));
  const blanks = (): number => draft().blanks;

  function hint(): string {
    if (blanks() === 0) {
      return `Press Enter to answer. A wrong answer ${props.buzzer ? 'locks you out' : 'passes the turn'}.`;
    }
    return wasTooEarly() ? sayBlanksLeft(blanks()) : TYPING_HINT;
  }

  /** The buzzers' keys are digits, and those who were slower are still pressing them. */
  function dropLateBuzz(event: InputEvent): void {
    if (props.buzzer && /^\d$/.test(event.data ?? '')) {
      event.preventDefault();
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTooEarly(blanks() > 0);
    if (blanks() === 0) {
      props.onAnswer(draft().text);
    }
  }

  return (
    <Dialog
      title={props.buzzer ? `${props.buzzer} buzzed first` : 'Solve the puzzle'}
      isPartOfPlay
      class={isPainted() ? styles.dialog : `${styles.dialog} ${styles.flat}`}
      onClose={props.buzzer ? undefined : props.onCancel}
    >
      <form class={styles.form} onSubmit={submit}>
        <label class={styles.entry}>
          <Show when={isPainted()} fallback={<div class={styles.room} aria-busy="true" />}>
            <PuzzleBoard
              label="Your answer on the board"
              category={props.category}
              rows={draft().rows}
            />
          </Show>
          <input
            {...ANSWER_FIELD}
            aria-describedby={hintId}
            autofocus
            onBeforeInput={dropLateBuzz}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p
          id={hintId}
          class={styles.hint}
          role="status"
          data-is-warning={wasTooEarly() && blanks() > 0}
        >
          {hint()}
        </p>
        <Show when={isPainted()} fallback={<div class={styles.foot} />}>
          <Button onClick={props.onCancel}>{props.buzzer ? 'Give up' : 'Cancel'}</Button>
          <Button type="submit" look="primary">
            Submit answer
          </Button>
        </Show>
      </form>
    </Dialog>
  );
}
