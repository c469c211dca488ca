import ClipboardList from 'lucide-solid/icons/clipboard-list';
import Plus from 'lucide-solid/icons/plus';
import Upload from 'lucide-solid/icons/upload';
import { createEffect, createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import type { Problem } from '../../../machines/kit';
import { libraryMachine, NEW_THEME, NEW_WORDS } from '../../../machines/witch';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { bringIntoView } from './bring-into-view';
import { deleteTheme, exportTheme, importZip, listThemes } from './library';
import { openDraft } from './making';
import { Maker } from './Maker';
import { Problems } from './Problems';
import { isOwnTheme } from './theme-files';
import { ThemeCard } from './ThemeCard';
import styles from './Themes.module.css';

export interface ThemesProps {
  readonly current: string;
  readonly onPlay: (id: string) => void;
  readonly onClose: () => void;
}

const libraryOnDevice = libraryMachine.provide({
  actors: {
    listThemes: fromPromise(listThemes),
    importZip: fromPromise(({ input }) => importZip(input)),
    openDraft: fromPromise(({ input }) => openDraft(input)),
    exportTheme: fromPromise(({ input }) => exportTheme(input)),
    deleteTheme: fromPromise(({ input }) => deleteTheme(input)),
  },
});

/** The theme library: the picker, and the way into the maker. */
export function Themes(props: ThemesProps): JSX.Element {
  const { snapshot, send } = useFlow(
    libraryOnDevice.provide({
      // eslint-disable-next-line solid/reactivity -- it answers a click, as a handler would
      actions: { playTheme: ({ context }) => queueMicrotask(() => props.onPlay(context.id)) },
    }),
  );
  const isUnsaved = (id: string): boolean => snapshot().context.listing.unsaved.includes(id);
  const title = (): string => snapshot().context.title;
  const problems = (): Problem[] => {
    const { listing, problems } = snapshot().context;
    return [...listing.problems, ...problems];
  };

  function busyText(): string | undefined {
    switch (snapshot().value.task) {
      case 'importing':
        return `Reading ${title()}…`;
      case 'opening':
        return 'Opening the maker…';
      case 'exporting':
        return 'Writing the zip…';
      case 'deleting':
        return `Deleting “${title()}”…`;
      default:
        return undefined;
    }
  }

  function news(): string | undefined {
    if (snapshot().matches({ list: 'loading' })) {
      return 'Loading…';
    }
    if (snapshot().matches({ task: { choosing: 'imported' } })) {
      return `Imported “${title()}”.`;
    }
    return snapshot().matches({ task: { choosing: 'deleted' } })
      ? `Deleted “${title()}”.`
      : undefined;
  }

  const status = createMemo(() => busyText() ?? news());
  let outcome: HTMLElement | undefined;
  // On a phone the cards push the news out of sight of the button that caused it.
  createEffect(() => (status() || problems().length > 0) && bringIntoView(outcome));

  return (
    <>
      <Dialog
        title="Themes"
        class={styles.dialog}
        onClose={props.onClose}
        actions={
          <>
            <FileButton
              label="Import a zip"
              icon={Upload}
              accept=".zip"
              whyNot={busyText()}
              onFiles={([file]) => send({ type: 'IMPORT', file })}
            />
            <Button
              icon={ClipboardList}
              whyNot={busyText()}
              onClick={() => send({ type: 'EDIT', id: NEW_WORDS })}
            >
              {isUnsaved(NEW_WORDS) ? 'Go on with your word pairs' : 'Paste word pairs'}
            </Button>
            <Button
              icon={Plus}
              whyNot={busyText()}
              onClick={() => send({ type: 'EDIT', id: NEW_THEME })}
            >
              {isUnsaved(NEW_THEME) ? 'Go on making a theme' : 'Make a theme'}
            </Button>
          </>
        }
      >
        <div ref={(element) => (outcome = element)} class={styles.outcome}>
          <p role="status" class={styles.status}>
            {status() ?? 'Pick a cast, or make one from your own pictures or words.'}
          </p>
          <Problems problems={problems()} />
        </div>
        <div class={styles.cards}>
          <For each={snapshot().context.listing.themes}>
            {(theme) => (
              <ThemeCard
                theme={theme}
                isCurrent={theme.id === props.current}
                isOwn={isOwnTheme(theme.id)}
                whyBusy={busyText()}
                hasUnsavedWork={isUnsaved(theme.id)}
                onPlay={() => send({ type: 'PLAY', id: theme.id, title: theme.title })}
                onEdit={() => send({ type: 'EDIT', id: theme.id })}
                onExport={() => send({ type: 'EXPORT', id: theme.id })}
                onDelete={() => send({ type: 'DELETE', id: theme.id, title: theme.title })}
              />
            )}
          </For>
        </div>
      </Dialog>
      <Show when={snapshot().context.opened} keyed>
        {(opened) => (
          <Maker {...opened} onSaved={props.onPlay} onClose={() => send({ type: 'CLOSE_MAKER' })} />
        )}
      </Show>
      <Show when={snapshot().matches({ task: 'confirmingPlay' })}>
        <Dialog
          title={`“${title()}” has unsaved changes`}
          onClose={() => send({ type: 'CANCEL' })}
          actions={
            <>
              <Button onClick={() => send({ type: 'CONFIRM' })}>Play it without them</Button>
              <Button
                look="primary"
                autofocus
                onClick={() => send({ type: 'EDIT', id: snapshot().context.id })}
              >
                Open the changes
              </Button>
            </>
          }
        >
          <p>They are kept either way, until you save or discard them.</p>
        </Dialog>
      </Show>
      <Show when={snapshot().matches({ task: 'confirmingDelete' })}>
        <ConfirmDialog
          title={`Delete “${title()}”?`}
          text="Its pictures and names will be gone from this device, and from the saved games that use them. Export it first to keep a copy."
          confirmLabel="Delete"
          onCancel={() => send({ type: 'CANCEL' })}
          onConfirm={() => send({ type: 'CONFIRM' })}
        />
      </Show>
    </>
  );
}
