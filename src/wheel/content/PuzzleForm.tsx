import Check from 'lucide-solid/icons/check';
import Plus from 'lucide-solid/icons/plus';
import { createComputed, createMemo, createSignal, on } from 'solid-js';
import type { JSX } from 'solid-js';
import { BLANK, checkTyped, NO_CATEGORY } from '../../../machines/wheel';
import type { Alphabet, ListDraft, Puzzle, TypedPuzzle } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/TextField';
import { cellsOf } from '../board/cells';
import { PuzzleBoard } from '../board/PuzzleBoard';
import styles from './ListEditor.module.css';

export interface PuzzleFormProps {
  readonly draft: ListDraft;
  readonly alphabet: Alphabet;
  /** The place of the row that is being changed. Without one, a new puzzle is typed. */
  readonly index?: number;
  readonly areAnswersHidden: boolean;
  readonly isTypingTaken?: boolean;
  readonly onSubmit: (typed: TypedPuzzle) => void;
  /** Tells of typing that the list does not have yet. */
  readonly onPending?: (typed: TypedPuzzle | undefined) => void;
  /** More buttons. */
  readonly children?: JSX.Element;
}

/** One puzzle on the real board, which follows the typing. */
export function PuzzleForm(props: PuzzleFormProps): JSX.Element {
  const [text, setText] = createSignal('');
  const [category, setCategory] = createSignal('');
  const subject = createMemo(() => props.draft.rows[props.index ?? -1]);
  const firstText = (): string => subject()?.text ?? '';

  createComputed(
    on(subject, (shown) => {
      setText(firstText());
      // Puzzles that are typed in a row often share their category.
      setCategory((last) => shown?.category ?? last);
    }),
  );

  const typed = (): TypedPuzzle => ({ text: text(), category: category(), index: props.index });
  const checked = createMemo(() => checkTyped(props.draft, typed()));
  const puzzle = (): Puzzle | undefined => {
    const result = checked();
    return typeof result === 'string' ? undefined : result;
  };
  const whyNot = (): string | undefined =>
    puzzle() ? undefined : `This cannot be played: ${String(checked())}.`;

  function board(): string {
    const answer = puzzle()?.answer ?? '';
    return props.areAnswersHidden ? answer.replace(/[^\P{Letter}ºª]/gu, BLANK) : answer;
  }

  // Whoever was told of the typing has taken it into the list.
  createComputed(
    on(
      () => props.isTypingTaken,
      (isTaken) => isTaken && setText(firstText()),
      { defer: true },
    ),
  );

  createComputed(() => {
    const isTouched = text() !== firstText() || (subject()?.category ?? category()) !== category();
    props.onPending?.(isTouched ? typed() : undefined);
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (puzzle()) {
      props.onSubmit(typed());
      setText(firstText());
    }
  }

  return (
    <form class={styles.form} aria-label="One puzzle" onSubmit={submit}>
      <div class={styles.board}>
        <PuzzleBoard
          label="Preview"
          alphabet={props.alphabet}
          category={puzzle()?.category ?? (category().toUpperCase() || NO_CATEGORY)}
          rows={cellsOf(board())}
        />
      </div>
      <div class={styles.fields}>
        <TextField
          label="Puzzle"
          hint="Type a puzzle, then Enter"
          value={text()}
          isMasked={props.areAnswersHidden}
          onInput={setText}
        />
        <TextField
          label="Category or clue"
          hint={NO_CATEGORY}
          value={category()}
          onInput={setCategory}
        />
      </div>
      <div class={styles.line}>
        <Button type="submit" icon={subject() ? Check : Plus} whyNot={whyNot()}>
          {subject() ? 'Update' : 'Add'}
        </Button>
        {props.children}
      </div>
      <p class={styles.fault} role="status">
        {text().trim() === '' ? '' : whyNot()}
      </p>
    </form>
  );
}
