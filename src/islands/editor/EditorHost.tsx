import { Show, Suspense } from 'solid-js';
import type { JSX } from 'solid-js';
import { useDialog } from '../../app/hosting/dialog';
import { Loading } from '../../ui/Loading';
import { onNeed } from '../../ui/on-need';
import type { Choice } from '../setup/choice';
import { EditorOpener } from './opener';

const MapEditor = onNeed(() => import('./MapEditor'));

export interface EditorHostProps {
  /** The game's screen. */
  readonly children: JSX.Element;
  readonly onNewGame?: (choice: Choice) => void;
  readonly onInvite?: (choice: Choice) => void;
}

/** Gives the stage to the game, or to the map editor. The match waits meanwhile. */
export function EditorHost(props: EditorHostProps): JSX.Element {
  const editor = useDialog('Map editor');

  // The game's screen is drawn anew, so the button that opened the editor has to be found again.
  function close(): void {
    editor.close();
    queueMicrotask(() => document.querySelector<HTMLElement>('[data-opens-editor]')?.focus());
  }

  return (
    <Show
      when={editor.isOpen()}
      fallback={<EditorOpener.Provider value={editor.open}>{props.children}</EditorOpener.Provider>}
    >
      <Suspense fallback={<Loading label="Unrolling the chart…" />}>
        <MapEditor
          onNewGame={(choice) => {
            props.onNewGame?.(choice);
            editor.close();
          }}
          onInvite={props.onInvite}
          onClose={close}
        />
      </Suspense>
    </Show>
  );
}
