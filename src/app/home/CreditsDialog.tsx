import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dialog } from '../../ui/Dialog';
import { CREDITS, TRADEMARK_NOTICE } from './credits';

export function CreditsDialog(props: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Credits" onClose={props.onClose}>
      <p>
        Statecade's code, pictures, sounds and puzzles are its own, under the MIT licence. It is
        built with these (<a href="licences.txt">licence texts</a>):
      </p>
      <ul>
        <For each={CREDITS}>
          {(credit) => (
            <li>
              <strong>{credit.name}</strong>, by {credit.by} ({credit.licence})
            </li>
          )}
        </For>
      </ul>
      <p>{TRADEMARK_NOTICE}</p>
    </Dialog>
  );
}
