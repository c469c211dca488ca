import { createSignal, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { alphabetOf, readAlphabet } from '../../../machines/wheel';
import type { ListLanguage, TypedAlphabet } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';
import styles from './ListEditor.module.css';

export interface AlphabetDialogProps {
  /** The fields begin with its letters. */
  readonly language: ListLanguage;
  readonly onChange: (typed: TypedAlphabet) => void;
  readonly onCancel: () => void;
}

export function AlphabetDialog(props: AlphabetDialogProps): JSX.Element {
  const { letters, vowels } = untrack(() => alphabetOf(props.language));
  const [typed, setTyped] = createSignal<TypedAlphabet>({ letters, vowels });
  function fault(): string | undefined {
    const alphabet = readAlphabet(typed());
    return typeof alphabet === 'string' ? alphabet : undefined;
  }
  return (
    <Dialog
      title="Your own alphabet"
      onClose={props.onCancel}
      actions={
        <>
          <Button onClick={props.onCancel}>Cancel</Button>
          <Button look="primary" whyNot={fault()} onClick={() => props.onChange(typed())}>
            Use this alphabet
          </Button>
        </>
      }
    >
      <div class={styles.form}>
        <p>
          Each letter gets a key of its own. An accented letter that you leave out turns with its
          plain one.
        </p>
        <TextField
          label="Letters, in order"
          value={typed().letters}
          onInput={(text) => setTyped({ ...typed(), letters: text })}
        />
        <TextField
          label="Vowels, which are bought"
          value={typed().vowels}
          onInput={(text) => setTyped({ ...typed(), vowels: text })}
        />
        <p class={styles.fault} role="status">
          {fault()}
        </p>
      </div>
    </Dialog>
  );
}
