import Delete from 'lucide-solid/icons/delete';
import Space from 'lucide-solid/icons/space';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Alphabet } from '../../../machines/wheel';
import styles from './AnswerKeys.module.css';

export interface AnswerKeysProps {
  readonly alphabet: Alphabet;
  /** The field that they type into. */
  readonly field: () => HTMLInputElement | undefined;
}

/** The letters that an English keyboard lacks. A page cannot choose a phone's keyboard. */
export function AnswerKeys(props: AnswerKeysProps): JSX.Element {
  // In Turkish a plain i gives İ, so it is I that needs a key.
  const letters = (): string[] =>
    [...props.alphabet.letters].filter(
      (letter) => letter > 'Z' || (letter === 'I' && props.alphabet.language === 'tr'),
    );

  /** With no letter, it rubs one out. */
  function type(letter: string): void {
    const field = props.field();
    if (field && !field.readOnly) {
      const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
      field.setRangeText(
        letter,
        letter === '' && start === end ? Math.max(0, start - 1) : start,
        end,
        'end',
      );
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }
  }

  return (
    <Show when={letters().length > 0}>
      {/* The focus stays in the field, so a phone's keyboard stays as it is. */}
      <div
        class={styles.keys}
        role="group"
        aria-label="Letters to type"
        onMouseDown={(event) => event.preventDefault()}
      >
        <For each={letters()}>
          {(letter) => (
            <button type="button" data-repeats onClick={() => type(letter)}>
              {letter}
            </button>
          )}
        </For>
        <button type="button" aria-label="Space" data-repeats onClick={() => type(' ')}>
          <Space aria-hidden="true" />
        </button>
        <button type="button" aria-label="Delete a letter" data-repeats onClick={() => type('')}>
          <Delete aria-hidden="true" />
        </button>
      </div>
    </Show>
  );
}
