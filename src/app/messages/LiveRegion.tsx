import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { announcements } from './announce';

export function LiveRegion(): JSX.Element {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
      <For each={announcements()}>{(line) => <p>{line.text}</p>}</For>
    </div>
  );
}
