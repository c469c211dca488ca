import { createMemo, createSignal, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { isVowel } from '../../../machines/wheel';
import type { Alphabet, Letter } from '../../../machines/wheel';
import styles from './LetterPicker.module.css';

export interface LetterPickerProps {
  readonly alphabet: Alphabet;
  readonly called: readonly Letter[];
  /** The letters that may be called now. */
  readonly open: readonly Letter[];
  /** Called for any letter, so that one that is not open can be refused with a reason. */
  readonly onPick: (letter: Letter) => void;
}

const [FEWEST_COLUMNS, MOST_COLUMNS] = [9, 12];

/** One tab stop, with arrow keys. */
export function LetterPicker(props: LetterPickerProps): JSX.Element {
  const [tabStop, setTabStop] = createSignal(0);
  const letters = createMemo(() => props.alphabet.letters);
  const columns = (): number =>
    Math.min(MOST_COLUMNS, Math.max(FEWEST_COLUMNS, Math.ceil(letters().length / 3)));

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[
      event.key
    ];
    if (step !== undefined) {
      event.preventDefault();
      event.currentTarget.querySelectorAll('button')[tabStop() + step]?.focus();
    }
  }

  function nameOf(letter: Letter): string {
    const notes = [
      isVowel(props.alphabet, letter) && 'vowel',
      props.called.includes(letter) && 'called',
    ];
    return [letter, ...notes.filter(Boolean)].join(', ');
  }

  return (
    <div
      class={styles.picker}
      style={{ '--columns': columns() }}
      role="toolbar"
      aria-label="Letters"
      onKeyDown={moveFocus}
    >
      <For each={[...letters()]}>
        {(letter, index) => (
          <button
            type="button"
            class={styles.key}
            data-is-vowel={isVowel(props.alphabet, letter)}
            data-is-called={props.called.includes(letter)}
            aria-label={nameOf(letter)}
            aria-disabled={!props.open.includes(letter)}
            data-takes-focus={index() === tabStop() ? '' : undefined}
            tabindex={index() === tabStop() ? 0 : -1}
            onFocus={() => setTabStop(index())}
            onClick={() => props.onPick(letter)}
          >
            {letter}
          </button>
        )}
      </For>
    </div>
  );
}
