import SendIcon from 'lucide-solid/icons/send';
import { createMemo, createSignal, For, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Field } from '../../../machines/inspector';
import { parseJson, problemOf } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { focusedElement } from '../../ui/input/focus';
import panel from '../panel.module.css';
import { splitEvent } from '../value-text';
import { FieldsForm } from './FieldsForm';
import { MoveGroup } from './MoveGroup';
import styles from './Send.module.css';
import type { Sending } from './sending';

export interface SendPanelProps {
  readonly sending: Sending;
  /** What to say when nothing would be taken. */
  readonly whyNone: string;
  readonly cover: (value: unknown) => unknown;
  /** The type of the event whose form is open. */
  readonly composing: string | null;
  readonly onSent: () => void;
  readonly onCancel: () => void;
}

export function SendPanel(props: SendPanelProps): JSX.Element {
  let root: HTMLDivElement | undefined;
  const [text, setText] = createSignal('');
  const sender = createMemo(() => (props.sending.whyClosed() ? undefined : props.sending.sender()));
  const listed = createMemo(() =>
    (sender()?.events ?? []).map((move) => ({ move, ...splitEvent(props.cover(move)) })),
  );
  const types = createMemo(() => [...new Set(listed().map(({ type }) => type))]);

  /** A button may go with its move, and the focus must not fall into the game. */
  function keepingFocus(act: () => void): void {
    const button = focusedElement();
    root?.focus({ preventScroll: true });
    act();
    if (button instanceof HTMLElement && button.isConnected) {
      button.focus({ preventScroll: true });
    }
  }

  function sendTyped(event: SubmitEvent): void {
    event.preventDefault();
    let move: unknown;
    try {
      move = parseJson(text(), 'the event');
    } catch (error) {
      const cause = text().trim() ? problemOf(error).causes.join('; ') : 'type an event first';
      props.sending.report({ isSent: false, words: `Not sent: ${cause}.` });
      return;
    }
    props.sending.send(move);
  }

  function form(type: string): JSX.Element {
    const wildcard: Field[] = type.includes('*')
      ? [{ name: 'type', choices: [type.replace('*', 'anything')] }]
      : [];
    const fields = untrack(() => [...wildcard, ...(props.sending.sender().fieldsOf(type) ?? [])]);
    return (
      <FieldsForm
        label={`The event ${type}`}
        fields={fields}
        base={{ type }}
        submitLabel="Send"
        onSubmit={(event) => keepingFocus(() => props.sending.send(event) && props.onSent())}
        onCancel={() => keepingFocus(props.onCancel)}
      />
    );
  }

  const list = (): JSX.Element => (
    <>
      <div class={styles.moves} role="group" aria-label="Legal moves" tabindex={0}>
        <For each={types()}>
          {(type) => (
            <MoveGroup
              moves={listed().filter((each) => each.type === type)}
              onSend={(move) => keepingFocus(() => props.sending.send(move))}
            />
          )}
        </For>
        <For each={sender()?.openTypes}>
          {(type) => (
            <Button class={styles.move} onClick={() => props.sending.offer(type)}>
              <b>{type}</b> …
            </Button>
          )}
        </For>
        <Show when={types().length === 0 && !sender()?.openTypes.length}>
          <p class={panel.empty}>{props.sending.whyClosed() ?? props.whyNone}</p>
        </Show>
      </div>
      <form class={panel.tools} onSubmit={sendTyped}>
        <input
          class={`${panel.input} ${styles.json}`}
          aria-label="Any event, as JSON"
          placeholder='Any event, as JSON: {"type": "…"}'
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text()}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" look="primary" icon={SendIcon}>
          Send
        </Button>
      </form>
    </>
  );

  return (
    <div ref={(element) => (root = element)} class={styles.send} tabindex={-1}>
      <Show when={props.composing} keyed fallback={list()}>
        {form}
      </Show>
    </div>
  );
}
