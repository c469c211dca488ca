import '@fontsource/merriweather/latin-700.css';
import '@fontsource/merriweather/latin-900.css';
import { createEffect, createMemo, on } from 'solid-js';
import type { JSX } from 'solid-js';
import { isFocusOutsidePlay } from '../ui/focus';
import { Studio } from './studio/Studio';
import styles from './WheelSet.module.css';

export interface WheelSetProps {
  readonly state?: string;
  /** When this changes, the focus goes to the element marked `data-takes-focus`. */
  readonly screen?: string;
  readonly children: JSX.Element;
}

/** The studio that every screen stands in, with the game's colours and type. */
export function WheelSet(props: WheelSetProps): JSX.Element {
  let root: HTMLDivElement | undefined;
  const screen = createMemo(() => props.screen);
  let lastClicked: string | undefined;

  function takeFocus(): void {
    if (!isFocusOutsidePlay() && !root?.querySelector('dialog[open]')) {
      root?.querySelector<HTMLElement>('[data-takes-focus]')?.focus({ preventScroll: true });
    }
  }
  createEffect(on(screen, () => queueMicrotask(takeFocus)));

  /** The second half of a double click must not press what the first half has put under it. */
  function dropRepeatedClick(event: MouseEvent): void {
    if (event.detail > 1 && props.state !== lastClicked) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastClicked = props.state;
    }
  }

  /** Nor may a held Enter run on through one screen after another. */
  function dropRepeatedEnter(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') {
      event.preventDefault();
    }
  }

  return (
    <div
      ref={(element) => (root = element)}
      class={styles.set}
      data-state={props.state}
      on:click={{ capture: true, handleEvent: dropRepeatedClick }}
      on:keydown={dropRepeatedEnter}
    >
      <Studio />
      {props.children}
    </div>
  );
}
