import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Alphabet, Letter } from '../../../machines/wheel';
import styles from './UsedLetters.module.css';

export interface UsedLettersProps {
  readonly alphabet: Alphabet;
  readonly called: readonly Letter[];
}

/** The alphabet for an audience, with the letters that have gone lit up. */
export function UsedLetters(props: UsedLettersProps): JSX.Element {
  return (
    <ul class={styles.letters} aria-label="Used letters">
      <For each={[...props.alphabet.letters]}>
        {(letter) => <li aria-hidden={!props.called.includes(letter)}>{letter}</li>}
      </For>
    </ul>
  );
}
