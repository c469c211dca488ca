import { createSignal } from 'solid-js';

const LINES_KEPT = 6;

const [announcements, setAnnouncements] = createSignal<readonly { readonly text: string }[]>([]);

export { announcements };

/** Has a screen reader say an outcome. Lines are added, so that a quick one never cuts off another. */
export function announce(text: string): void {
  setAnnouncements((lines) => [...lines, { text }].slice(-LINES_KEPT));
}

export function clearAnnouncements(): void {
  setAnnouncements([]);
}

/** Takes a line out of the page, where whoever is next at the screen could still read it. */
export function retract(text: string): void {
  setAnnouncements((lines) => lines.filter((line) => line.text !== text));
}
