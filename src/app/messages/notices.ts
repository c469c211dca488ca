import { createSignal } from 'solid-js';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const WARNINGS_NAMED = 3;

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

/** One notice for all that was wrong with content that could still be played. */
export function notifyOfWarnings(lead: string, warnings: readonly string[]): void {
  const named = warnings.slice(0, WARNINGS_NAMED);
  const others = warnings.length - named.length;
  if (named.length > 0) {
    notify({ text: `${lead}: ${named.join('; ')}${others > 0 ? `; and ${others} more` : ''}.` });
  }
}

export function dismissNotice(notice: Notice): void {
  setNotices((shown) => shown.filter((other) => other !== notice));
}

/** Takes back words that are no longer true, so that they can show again. */
export function withdrawNotice(text: string): void {
  seen.delete(text);
  setNotices((shown) => shown.filter((other) => other.text !== text));
}
