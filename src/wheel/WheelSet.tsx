import '@fontsource/merriweather/latin-700.css';
import '@fontsource/merriweather/latin-900.css';
import { createEffect, on } from 'solid-js';
import type { JSX } from 'solid-js';
import { Studio } from './studio/Studio';
import { takeFocus } from './take-focus';
import styles from './WheelSet.module.css';

export interface WheelSetProps {
  /** If a change of state removes what had the focus, `data-takes-focus` marks where it goes. */
  readonly state?: string;
  readonly children: JSX.Element;
}

/** The studio that every screen stands in, with the game's colours and type. */
export function WheelSet(props: WheelSetProps): JSX.Element {
  let lastClicked: string | undefined;

  // This waits for a closing dialog, which gives the focus back to its opener if it can.
  createEffect(
    on(
      () => props.state,
      () => queueMicrotask(takeFocus),
    ),
  );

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
