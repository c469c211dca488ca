import ClipboardPaste from 'lucide-solid/icons/clipboard-paste';
import { onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { ListSource } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { hiding } from './hiding';
import styles from './PasteBox.module.css';
import { LIST_FILES } from './transfer';

export interface PasteBoxProps {
  /** One line high, for a list that has puzzles already. */
  readonly isSmall?: boolean;
  readonly takesFocus?: boolean;
  /** What has been typed, and not yet added. */
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly onRead: (source: ListSource) => void;
  /** More buttons. */
  readonly children?: JSX.Element;
}

const HINT = `Paste your puzzles here, in any language, or drop a workbook or a text file.

Better late than never, Phrase
Hot air balloon, Thing`;

/** The dialog takes every paste at once. The box is a place to aim one, and takes typed lines too. */
export function PasteBox(props: PasteBoxProps): JSX.Element {
  let box: HTMLTextAreaElement | undefined;
  onMount(() => props.takesFocus && box?.focus());

  function readTyped(): void {
    const typed = props.text;
    props.onType('');
    box?.focus();
    props.onRead({ text: typed, typedFor: 'adding' });
  }

  return (
    <div class={styles.box} classList={{ [styles.small ?? '']: props.isSmall }}>
      <textarea
        ref={(element) => (box = element)}
        aria-label="Paste puzzles"
        autofocus={props.takesFocus}
        rows={props.isSmall ? 1 : 5}
        placeholder={props.isSmall ? 'Paste more here' : HINT}
        value={props.text}
        data-masked={hiding().areAnswersHidden}
        spellcheck={false}
        onInput={(event) => props.onType(event.currentTarget.value)}
      />
      <div class={styles.buttons}>
        <Show when={props.text.trim()}>
          <Button look="primary" icon={ClipboardPaste} onClick={readTyped}>
            Add these
          </Button>
        </Show>
        <FileButton
          label="Open a file"
          accept={LIST_FILES}
          onFiles={([file]) => props.onRead({ file })}
        />
        {props.children}
      </div>
    </div>
  );
}
