import { createSignal, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { readAlphabet } from '../../../machines/wheel';
import type { TypedAlphabet } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';
import styles from './ListEditor.module.css';

export interface AlphabetDialogProps {
  readonly start: TypedAlphabet;
  readonly onChange: (typed: TypedAlphabet) => void;
  readonly onCancel: () => void;
}

export function AlphabetDialog(props: AlphabetDialogProps): JSX.Element {
  const [typed, setTyped] = createSignal(untrack(() => props.start));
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
          Each letter gets a key of its own, so a pair such as CH is two. An accented letter that
          you leave out turns with its plain one.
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
