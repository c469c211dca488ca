import { createSignal, onMount, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from '../room.module.css';

export interface AskFormProps {
  readonly label: string;
  readonly initial?: string;
  readonly hint?: string;
  readonly maxLength?: number;
  /** For a code or an address, which a phone must not correct. */
  readonly isLiteral?: boolean;
  readonly action: string;
  readonly problem?: string | null;
  readonly isBusy?: boolean;
  readonly onAnswer: (text: string) => void;
}

/** Asks for one line of text. */
export function AskForm(props: AskFormProps): JSX.Element {
  const [text, setText] = createSignal(untrack(() => props.initial ?? ''));
  let field: HTMLInputElement | undefined;
  onMount(() => queueMicrotask(() => field?.focus()));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    props.onAnswer(text().trim());
  }

  return (
    <form class={styles.ask} onSubmit={submit}>
      <label>
        {props.label}
        <input
          ref={(input) => (field = input)}
          value={text()}
          placeholder={props.hint}
          required
          pattern=".*\S.*"
          title="It cannot be only spaces."
          maxLength={props.maxLength}
          autocomplete="off"
          autocapitalize={props.isLiteral ? 'off' : 'words'}
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button type="submit" look="primary" whyNot={props.isBusy ? 'One moment…' : undefined}>
        {props.isBusy ? 'One moment…' : props.action}
      </Button>
      <Show when={props.problem}>
        <p class={styles.problem} role="alert">
          {props.problem}
        </p>
      </Show>
    </form>
  );
}
