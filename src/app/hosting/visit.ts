import type { JSX } from 'solid-js';
import { MAX_SEED, seedFromText } from '../../../machines/kit';

/** What an address asks for. A seed, a preset or a shared link has a current game of its own, beside the usual one. */
export interface Visit<Choice> {
  readonly fixedSeed?: number;
  readonly preset?: string;
  readonly query: string;
  /** The text of a shared link, which `openLink` turns into a visit with some of the fields below. */
  readonly link?: string;
  /** Changes the choice that the page begins with. */
  readonly amend?: (choice: Choice) => Choice;
  /** Whether a first visit goes past the title screen. */
  readonly startsAtOnce?: boolean;
  /** Shown above the game. */
  readonly strip?: () => JSX.Element;
  /** Shown in place of the game. */
  readonly refusal?: () => JSX.Element;
}

/** Any text will do as a seed, so that `?seed=friday` names a deal as well as `?seed=7` does. */
function seedOf(text: string): number {
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : seedFromText(text);
}

export function visitOf<Choice>(asked: URLSearchParams, presetKey = ''): Visit<Choice> {
  const link = asked.get('shared');
  if (link !== null) {
    return { link, query: `shared=${link}` };
  }
  const [seed, preset] = [asked.get('seed'), presetKey && asked.get(presetKey)];
  const fixedSeed = seed ? seedOf(seed) : undefined;
  const query = new URLSearchParams({
    ...(seed && { seed: String(fixedSeed) }),
    ...(preset && { [presetKey]: preset }),
  });
  return { fixedSeed, preset: preset || undefined, query: String(query) };
}
