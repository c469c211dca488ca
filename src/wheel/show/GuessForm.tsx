import { createUniqueId, onMount } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Alphabet, Misfit } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { isFocusOutsidePlay } from '../../ui/input/focus';
import { ANSWER_FIELD, TYPING_HINT, useAnswerForm } from '../play/answer';
import { AnswerKeys } from '../play/AnswerKeys';
import styles from './GuessForm.module.css';

export interface GuessFormProps {
  readonly typed: string;
  readonly alphabet: Alphabet;
  readonly misfit: Misfit | null;
  readonly whyReadOnly?: string;
  readonly onType: (typed: string) => void;
  readonly onGuess: () => void;
  readonly onGiveUp: () => void;
}

/** No dialog, so the board and the clock stay in view from one guess to the next. */
export function GuessForm(props: GuessFormProps): JSX.Element {
  const hintId = createUniqueId();
  let field: HTMLInputElement | undefined;

  onMount(() => {
    if (!props.whyReadOnly && !isFocusOutsidePlay()) {
      field?.focus({ preventScroll: true });
    }
  });

  const form = useAnswerForm(
    () => props.misfit,
    () => {
      // Selected rather than cleared: typing replaces a wrong guess, and a slip can be mended.
      field?.select();
      props.onGuess();
    },
  );

  function submit(event: SubmitEvent): void {
    field?.focus();
    form.submit(event);
  }

  return (
    <form class={styles.form} onSubmit={submit}>
      <input
        {...ANSWER_FIELD}
        ref={(element) => (field = element)}
        lang={props.alphabet.language}
        aria-describedby={hintId}
        value={props.typed}
        readOnly={props.whyReadOnly !== undefined}
        onInput={(event) => props.onType(event.currentTarget.value)}
      />
      <Button type="submit" look="primary" whyNot={props.whyReadOnly}>
        Guess
      </Button>
      <Button whyNot={props.whyReadOnly} onClick={props.onGiveUp}>
        Give up
      </Button>
      <AnswerKeys alphabet={props.alphabet} field={() => field} />
      <p id={hintId} role="status" data-is-warning={form.warning() !== undefined}>
        {form.warning() ?? TYPING_HINT}
      </p>
    </form>
  );
}
