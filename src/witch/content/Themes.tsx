import Plus from 'lucide-solid/icons/plus';
import Upload from 'lucide-solid/icons/upload';
import { createEffect, createSignal, For, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { UnknownFormatError } from '../../app/storage/database-store';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { bringIntoView } from '../play/bring-into-view';
import { isOwnTheme } from './theme-files';
import { deleteTheme, draftOf, exportZip, importZip, shippedIds, summaryOf } from './library';
import type { ThemeSummary } from './library';
import { Maker } from './Maker';
import type { MakerProps } from './Maker';
import { readOwnTheme } from './own-theme';
import { Problems } from './Problems';
import { drafts, NEW_THEME, ownThemes } from './store';
import { ThemeCard } from './ThemeCard';
import styles from './Themes.module.css';

export interface ThemesProps {
  readonly current: string;
  readonly onPlay: (id: string) => void;
  readonly onClose: () => void;
}

/** The picker, and the way into the maker. */
export function Themes(props: ThemesProps): JSX.Element {
  const [themes, setThemes] = createSignal<readonly ThemeSummary[]>([]);
  const [problems, setProblems] = createSignal<readonly Problem[]>([]);
  const [status, setStatus] = createSignal('Loading…');
  const [doomed, setDoomed] = createSignal<ThemeSummary>();
  const [making, setMaking] = createSignal<Omit<MakerProps, 'onSaved' | 'onClose'>>();

  let outcome: HTMLElement | undefined;
  // On a phone the cards push the news out of sight of the button that caused it.
  createEffect(() => (status() !== '' || problems().length > 0) && bringIntoView(outcome));

  function report(error: unknown): [] {
    setProblems((others) => [...others, problemOf(error)]);
    return [];
  }

  async function list(): Promise<void> {
    const ids = await Promise.all([shippedIds().catch(report), ownThemes.ids().catch(report)]);
    setThemes(await Promise.all(ids.flat().map(summaryOf)));
  }

  /** Shows the news that the work gives, or why it failed. */
  function attempt(work: () => Promise<unknown>, meanwhile = ''): void {
    setProblems([]);
    setStatus(meanwhile);
    void work()
      .catch(report)
      .then((news) => setStatus(typeof news === 'string' ? news : ''));
  }

  async function make(id: string): Promise<void> {
    const kept = await drafts.read(id).catch((error: unknown) => {
      // With storage blocked the maker still works, and offers a zip. A newer draft must not be overwritten.
      if (error instanceof UnknownFormatError) {
        throw error;
      }
    });
    setMaking(
      kept
        ? { id, draft: kept, isResumed: true }
        : { id, ...(await draftOf(id)), isResumed: false },
    );
  }

  async function takeZip(file: File): Promise<string> {
    const { title, warnings } = await importZip(file);
    setProblems([{ file: null, causes: warnings }]);
    await list();
    return `Imported “${title}”.`;
  }

  async function remove({ id, title }: ThemeSummary): Promise<string> {
    setDoomed(undefined);
    await deleteTheme(id);
    await list();
    return `Deleted “${title}”.`;
  }

  onMount(() => attempt(list, 'Loading…'));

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
              onFiles={([file]) => attempt(() => takeZip(file), `Reading ${file.name}…`)}
            />
            <Button icon={Plus} onClick={() => attempt(() => make(NEW_THEME))}>
              Make a theme
            </Button>
          </>
        }
      >
        <div ref={(element) => (outcome = element)} class={styles.outcome}>
          <p role="status" class={styles.status}>
            {status() || 'Pick a cast, or make one from your own pictures.'}
          </p>
          <Problems problems={problems()} />
        </div>
        <div class={styles.cards}>
          <For each={themes()}>
            {(theme) => (
              <ThemeCard
                theme={theme}
                isCurrent={theme.id === props.current}
                isOwn={isOwnTheme(theme.id)}
                onPlay={() => props.onPlay(theme.id)}
                onEdit={() => attempt(() => make(theme.id))}
                onExport={() => attempt(() => readOwnTheme(theme.id).then(exportZip))}
                onDelete={() => setDoomed(theme)}
              />
            )}
          </For>
        </div>
      </Dialog>
      <Show when={making()} keyed>
        {(job) => <Maker {...job} onSaved={props.onPlay} onClose={() => setMaking(undefined)} />}
      </Show>
      <Show when={doomed()} keyed>
        {(theme) => (
          <ConfirmDialog
            title={`Delete “${theme.title}”?`}
            text="Its pictures and names will be gone from this device. Export it first to keep a copy."
            confirmLabel="Delete"
            onCancel={() => setDoomed(undefined)}
            onConfirm={() => attempt(() => remove(theme))}
          />
        )}
      </Show>
    </>
  );
}
