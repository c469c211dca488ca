import { createMemo, createSignal, createUniqueId } from 'solid-js';
import type { JSX } from 'solid-js';
import type { ShownBoard } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ANSWER_FIELD, draftOf, TYPING_HINT, useAnswerForm } from './answer';
import { AnswerKeys } from './AnswerKeys';
import { PuzzleBoard } from '../board/PuzzleBoard';
import styles from './SolveDialog.module.css';

export interface SolveDialogProps {
  readonly category: string;
  readonly shown: ShownBoard;
  /** Who buzzed, in a toss-up. Then only giving up leaves the dialog, and a stray Escape does not. */
  readonly buzzer?: string;
  readonly whyReadOnly?: string;
  readonly onAnswer: (text: string) => void;
  readonly onCancel: () => void;
}

/** A real text field takes the typing, so phones, pasting and screen readers all work as usual. */
export function SolveDialog(props: SolveDialogProps): JSX.Element {
  const hintId = createUniqueId();
  const [typed, setTyped] = createSignal('');
  const draft = createMemo(() => draftOf(props.shown, typed()));
  const form = useAnswerForm(
    () => draft().misfit,
    () => props.onAnswer(draft().text),
  );
  let field: HTMLInputElement | undefined;

  function hint(): string {
    if (draft().misfit === null) {
      return `Press Enter to answer. A wrong answer ${props.buzzer ? 'locks you out' : 'passes the turn'}.`;
    }
    return form.warning() ?? TYPING_HINT;
  }

  /** The buzzers' keys are digits, and those who were slower are still pressing them. */
  function dropLateBuzz(event: InputEvent): void {
    if (props.buzzer && /^\d$/.test(event.data ?? '')) {
      event.preventDefault();
    }
  }

  return (
    <Dialog
      title={props.buzzer ? `${props.buzzer} buzzed first` : 'Solve the puzzle'}
      isPartOfPlay
      class={styles.dialog}
      onClose={props.buzzer ? undefined : props.onCancel}
    >
      <form class={styles.form} onSubmit={form.submit}>
        <label class={styles.entry}>
          <PuzzleBoard
            label="Your answer on the board"
            alphabet={props.shown.alphabet}
            category={props.category}
            rows={draft().rows}
          />

          <input
            {...ANSWER_FIELD}
            ref={(element) => (field = element)}
            lang={props.shown.alphabet.language}
            aria-describedby={hintId}
            autofocus
            readOnly={props.whyReadOnly !== undefined}
            onBeforeInput={dropLateBuzz}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <AnswerKeys alphabet={props.shown.alphabet} field={() => field} />
        <p
          id={hintId}
          class={styles.hint}
          role="status"
          data-is-warning={form.warning() !== undefined}
        >
          {hint()}
        </p>

        <Button whyNot={props.whyReadOnly} onClick={props.onCancel}>
          {props.buzzer ? 'Give up' : 'Cancel'}
        </Button>
        <Button type="submit" look="primary" whyNot={props.whyReadOnly}>
          Submit answer
        </Button>
      </form>
    </Dialog>
  );
}
