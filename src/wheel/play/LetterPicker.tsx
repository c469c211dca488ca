import { createSignal, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { isVowel, LETTERS } from '../../../machines/wheel';
import type { Letter } from '../../../machines/wheel';
import styles from './LetterPicker.module.css';

export interface LetterPickerProps {
  readonly called: readonly Letter[];
  /** The letters that may be called now. */
  readonly open: readonly Letter[];
  /** Called for any letter, so that one that is not open can be refused with a reason. */
  readonly onPick: (letter: Letter) => void;
}

const COLUMNS = 9;

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

/** One tab stop, with arrow keys. */
export function LetterPicker(props: LetterPickerProps): JSX.Element {
  const [tabStop, setTabStop] = createSignal(0);
  const keys: HTMLButtonElement[] = [];

  function moveFocus(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (step !== undefined) {
      event.preventDefault();
      keys[tabStop() + step]?.focus();
    }
  }

  function nameOf(letter: Letter): string {
    const notes = [isVowel(letter) && 'vowel', props.called.includes(letter) && 'called'];
    return [letter, ...notes.filter(Boolean)].join(', ');
  }

  return (
    <div
      class={styles.picker}
      style={{ '--columns': COLUMNS }}
      role="toolbar"
      aria-label="Letters"
      onKeyDown={moveFocus}
    >
      <For each={LETTERS}>
        {(letter, index) => (
          <button
            ref={(key) => keys.push(key)}
            type="button"
            class={styles.key}
            data-is-vowel={isVowel(letter)}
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
