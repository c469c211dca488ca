import { createSignal, createUniqueId, onMount } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { isFocusOutsidePlay } from '../../ui/focus';
import { ANSWER_FIELD, sayBlanksLeft, TYPING_HINT } from '../board/answer';
import styles from './GuessForm.module.css';

export interface GuessFormProps {
  readonly typed: string;
  readonly blanks: number;
  readonly onType: (typed: string) => void;
  readonly onGuess: () => void;
  readonly onGiveUp: () => void;
}

/** No dialog, so the board and the clock stay in sight from one guess to the next. */
export function GuessForm(props: GuessFormProps): JSX.Element {
  const hintId = createUniqueId();
  const [wasTooEarly, setTooEarly] = createSignal(false);
  const isWarning = (): boolean => wasTooEarly() && props.blanks > 0;
  let field: HTMLInputElement | undefined;

  onMount(() => {
    if (!isFocusOutsidePlay()) {
      field?.focus({ preventScroll: true });
    }
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTooEarly(props.blanks > 0);
    field?.focus();
    if (props.blanks === 0) {
      // Selected rather than cleared: typing replaces a wrong guess, and a slip can be mended.
      field?.select();
      props.onGuess();
    }
  }

  return (
    <form class={styles.form} onSubmit={submit}>
      <input
        {...ANSWER_FIELD}
        ref={(element) => (field = element)}
        aria-describedby={hintId}
        value={props.typed}
        onInput={(event) => props.onType(event.currentTarget.value)}
      />
      <Button type="submit" look="primary">
        Guess
      </Button>
      <Button onClick={props.onGiveUp}>Give up</Button>
      <p id={hintId} role="status" data-is-warning={isWarning()}>
        {isWarning() ? sayBlanksLeft(props.blanks) : TYPING_HINT}
      </p>
    </form>
  );
}
