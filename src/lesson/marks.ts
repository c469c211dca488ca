import { createEffect, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

export interface Marks {
  readonly squares: readonly number[];
  /** The start of a control's name, text or tooltip. */
  readonly control?: string;
}

/** Puts `data-marked` on what the learner is to press, wherever it is drawn and redrawn within `root`. */
export function keepMarked(root: HTMLElement, marks: Accessor<Marks>): void {
  let broughtIntoView = '';
  function mark(): void {
    const { squares, control } = marks();
    const tiles = [...root.querySelectorAll('[role="grid"] button')];
    const controls = [
      ...root.querySelectorAll<HTMLElement>(
        '[aria-label="Inspector"] button, [aria-label^="New game"]',
      ),
    ];
    const wanted = [
      ...squares.map((square) => tiles[square]),
      controls.find(({ ariaLabel, title, textContent }) =>
        [ariaLabel, title, textContent].some(
          (name) => control !== undefined && name?.trim().startsWith(control),
        ),
      ),
    ];
    [...tiles, ...controls].forEach((each) =>
      each.toggleAttribute('data-marked', wanted.includes(each)),
    );
    // On a phone, the game and the inspector are a screen apart.
    const [first, task] = [wanted.find(Boolean), JSON.stringify(marks())];
    if (first && task !== broughtIntoView) {
      broughtIntoView = task;
      first.scrollIntoView({ block: 'nearest' });
    }
  }
  const observer = new MutationObserver(mark);
  observer.observe(root, { childList: true, subtree: true });
  createEffect(mark);
  onCleanup(() => observer.disconnect());
}
