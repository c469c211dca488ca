import X from 'lucide-solid/icons/x';
import { createSignal, createUniqueId, onCleanup, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { focusedElement, isFocusOutsidePlay, returnFocusTo } from './input/focus';

export interface DialogProps {
  readonly title: string;
  /** Called for Escape and the close button. Without it the dialog cannot be dismissed. */
  readonly onClose?: () => void;
  /**
   * A dialog that belongs to play covers only its game, whose screen makes the rest of itself
   * `inert`. That leaves the top bar and the inspector in reach. Any other dialog is modal.
   */
  readonly isPartOfPlay?: boolean;
  /** For one that lies like a part of play, and yet takes the player away from the game. */
  readonly interruptsPlay?: boolean;
  readonly class?: string;
  readonly children: JSX.Element;
  /** The buttons along the bottom. */
  readonly actions?: JSX.Element;
}

const [interruptions, setInterruptions] = createSignal(0);

/** Whether a dialog that is no part of play is open. A local game's clocks wait for it. */
export const isPlayInterrupted = (): boolean => interruptions() > 0;

/** Open for as long as it is rendered. Focus goes to its `autofocus` element, and back afterwards. */
export function Dialog(props: DialogProps): JSX.Element {
  const titleId = createUniqueId();
  const opener = focusedElement();
  let dialog: HTMLDialogElement | undefined;

  function open(): void {
    if (!dialog?.isConnected) {
      return;
    }
    if (!props.isPartOfPlay) {
      dialog.showModal();
    } else if (isFocusOutsidePlay()) {
      dialog.open = true;
    } else {
      dialog.show();
    }
  }

  onMount(() => (dialog?.isConnected ? open() : queueMicrotask(open)));
  onCleanup(() => returnFocusTo(opener));
  onMount(() => {
    if (!props.isPartOfPlay || props.interruptsPlay) {
      setInterruptions((count) => count + 1);
      onCleanup(() => setInterruptions((count) => count - 1));
    }
  });

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      event.preventDefault();
      event.stopPropagation();
      props.onClose?.();
    }
  }

  return (
    <div class={props.isPartOfPlay ? styles.cover : styles.holder}>
      <dialog
        ref={(element) => (dialog = element)}
        class={[styles.dialog, props.class].join(' ')}
        aria-labelledby={titleId}
        on:keydown={closeOnEscape}
        onClose={() => (props.onClose ? props.onClose() : open())}
      >
        <h2 id={titleId} class={styles.title}>
          {props.title}
        </h2>
        {props.children}
        <div class={styles.actions}>{props.actions}</div>
        <Show when={props.onClose}>
          <Button
            look="quiet"
            icon={X}
            class={styles.close}
            aria-label="Close"
            onClick={() => props.onClose?.()}
          />
        </Show>
      </dialog>
    </div>
  );
}
