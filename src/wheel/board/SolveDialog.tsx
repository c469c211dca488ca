import { createMemo, createSignal, createUniqueId } from 'solid-js';
import type { JSX } from 'solid-js';
import { BLANK, countBlanks, fillBlanks } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { cellsOf } from './cells';
import type { Cell } from './cells';
import { PuzzleBoard } from './PuzzleBoard';
import styles from './SolveDialog.module.css';

export interface SolveDialogProps {
  readonly category: string;
  readonly masked: string;
  readonly onAnswer: (text: string) => void;
  readonly onCancel: () => void;
}

/** A real text field takes the typing, so phones, pasting and screen readers all work as usual. */
export function SolveDialog(props: SolveDialogProps): JSX.Element {
  const hintId = createUniqueId();
  const [typed, setTyped] = createSignal('');
  const [wasTooEarly, setTooEarly] = createSignal(false);
  const filled = createMemo(() => fillBlanks(props.masked, typed()));
  const blanks = (): number => countBlanks(filled());

  function blankAt(index: number): Cell {
    if (filled()[index] !== BLANK) {
      return { kind: 'typed', character: filled()[index] };
    }
    return { kind: index === filled().indexOf(BLANK) ? 'cursor' : 'hidden' };
  }

  function hint(): string {
    if (blanks() === 0) {
      return 'Press Enter to answer. A wrong answer passes the turn.';
    }
    return wasTooEarly()
      ? `Fill every blank first: ${blanks()} to go.`
      : 'Type the missing letters, or the whole phrase.';
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTooEarly(blanks() > 0);
    if (blanks() === 0) {
      props.onAnswer(filled());
    }
  }

  return (
    <Dialog title="Solve the puzzle" isPartOfPlay class={styles.dialog} onClose={props.onCancel}>
      <form class={styles.form} onSubmit={submit}>
        <label class={styles.entry}>
          <PuzzleBoard
            label="Your answer on the board"
            category={props.category}
            rows={cellsOf(props.masked, blankAt)}
          />
          <input
            aria-label="Your answer"
            aria-describedby={hintId}
            autofocus
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="done"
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
        <Button onClick={props.onCancel}>Cancel</Button>
        <Button type="submit" look="primary">
          Submit answer
        </Button>
      </form>
    </Dialog>
  );
}
