import SendIcon from 'lucide-solid/icons/send';
import { createMemo, createSignal, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { parseJson, problemOf } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import panel from '../panel.module.css';
import { splitEvent } from '../value-text';
import { MoveGroup } from './MoveGroup';
import styles from './Send.module.css';

export interface SendPanelProps {
  readonly moves: readonly unknown[];
  /** What to say when there is none. */
  readonly whyNone: string;
  readonly cover: (value: unknown) => unknown;
  /** If the move is refused, it gives the reason. */
  readonly onSend: (move: unknown) => string | undefined;
}

export function SendPanel(props: SendPanelProps): JSX.Element {
  let list: HTMLDivElement | undefined;
  const [text, setText] = createSignal('');
  const [result, setResult] = createSignal<{ isSent: boolean; words: string }>();
  const listed = createMemo(() =>
    props.moves.map((move) => ({ move, ...splitEvent(props.cover(move)) })),
  );
  const types = createMemo(() => [...new Set(listed().map(({ type }) => type))]);

  function send(move: unknown): void {
    const { type, payload } = splitEvent(props.cover(move));
    const reason = props.onSend(move);
    const words = reason === undefined ? `Sent ${type} ${payload}` : `Refused: ${reason}`;
    setResult({ isSent: reason === undefined, words });
  }

  function sendListed(move: unknown): void {
    // The button may go with the move, and the focus must not fall into the game.
    const button = document.activeElement;
    list?.focus({ preventScroll: true });
    send(move);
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
      setResult({ isSent: false, words: `Not sent: ${cause}.` });
      return;
    }
    send(move);
  }

  return (
    <div class={styles.send}>
      <div
        ref={(element) => (list = element)}
        class={styles.moves}
        role="group"
        aria-label="Legal moves"
        tabindex={0}
      >
        <For each={types()} fallback={<p class={panel.empty}>{props.whyNone}</p>}>
          {(type) => (
            <MoveGroup moves={listed().filter((each) => each.type === type)} onSend={sendListed} />
          )}
        </For>
      </div>
      <div role="status" aria-label="Result">
        <Show when={result()}>
          {(shown) => (
            <p class={styles.result} data-refused={shown().isSent ? undefined : ''}>
              {shown().words}
            </p>
          )}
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
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" look="primary" icon={SendIcon}>
          Send
        </Button>
      </form>
    </div>
  );
}
