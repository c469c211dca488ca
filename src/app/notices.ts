import { createSignal } from 'solid-js';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const [notices, setNotices] = createSignal<readonly Notice[]>([]);
const seen = new Set<string>();

export { notices };

/** Tells the player of something that does not stop play. The same words show once in a visit. */
export function notify(notice: Notice): void {
  if (!seen.has(notice.text)) {
    seen.add(notice.text);
    setNotices((shown) => [...shown, notice]);
  }
}

export function dismissNotice(notice: Notice): void {
  setNotices((shown) => shown.filter((other) => other !== notice));
}
