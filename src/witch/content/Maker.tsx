import Download from 'lucide-solid/icons/download';
import ImagePlus from 'lucide-solid/icons/image-plus';
import Undo2 from 'lucide-solid/icons/undo-2';
import Play from 'lucide-solid/icons/play';
import { createMemo, For, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { counted } from '../../../machines/kit';
import {
  EMPTY_WORD_DRAFT,
  isAtRisk,
  isNewTheme,
  makerMachine,
  MAX_PAIRS,
  namesakeNote,
  picturesByName,
  playablePairs,
} from '../../../machines/witch';
import type { Draft, DraftPicture, OpenedDraft, PairReading } from '../../../machines/witch';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { TextField } from '../../ui/TextField';
import { droppedFiles } from './dropped-files';
import { keepThemeDrafts } from './drafts';
import { exportDraft, saveTheme } from './making';
import styles from './Maker.module.css';
import { PairImport } from './PairImport';
import { PairRows } from './PairRows';
import { readPictures } from './photos';
import { PictureEditor } from './PictureEditor';
import { Problems } from './Problems';
import { ThemeSettings } from './ThemeSettings';
import { notify } from '../../app/messages/notices';

export interface MakerProps extends OpenedDraft {
  readonly onSaved: (id: string) => void;
  readonly onClose: () => void;
}

function tally(draft: Draft): string {
  if (draft.rows) {
    const { length } = playablePairs(draft.rows);
    const leftOut = draft.rows.length - length;
    return counted(length, 'pair') + (leftOut > 0 ? ` · ${leftOut} left out` : '');
  }
  const count = picturesByName(draft).size;
  const levels = draft.levels.map(({ label, pairs }) =>
    count < pairs ? `${label} needs ${pairs - count} more` : `${label} is ready`,
  );
  return [counted(count, 'character'), ...levels].join(' · ');
}

/** A new reading takes the place of the last one. Pairs that were typed or changed by hand stay. */
function withReading({ rows = [], title }: Draft, reading: PairReading): Partial<Draft> {
  return {
    rows: [...rows.filter(({ line }) => line === undefined), ...reading.rows.slice(0, MAX_PAIRS)],
    title: title === EMPTY_WORD_DRAFT.title ? (reading.title ?? title) : title,
  };
}

/** Rows that were read on an earlier visit are no part of the next reading. */
const withoutLines = (draft: Draft): Draft => ({
  ...draft,
  rows: draft.rows?.map(({ left, right }) => ({ left, right })),
});

function noteOn(draft: Draft, picture: DraftPicture): string | undefined {
  if (draft.pairing !== 'twoPictures') {
    return namesakeNote(draft, picture);
  }
  const isAlone = [...picturesByName(draft).values()].some(
    (each) => each.length === 1 && each[0] === picture,
  );
  return isAlone ? 'No other picture has this name, so it is paired with itself.' : undefined;
}

function makerOnDevice(opened: OpenedDraft): typeof makerMachine {
  const keeper = keepThemeDrafts({ theme: opened.id, basedOn: opened.basedOn }, opened.resumed);
  async function store(draft: Draft): Promise<string> {
    const id = await saveTheme(opened, draft);
    await keeper.discard();
    return id;
  }
  return makerMachine.provide({
    actors: {
      readPictures: fromPromise(({ input }) =>
        readPictures(input.queue[0] ?? [], input.draft.pictures.length),
      ),
      backUpDraft: fromPromise<unknown, Draft>(({ input }) => keeper.keep(input)),
      removeBackup: fromPromise<unknown>(keeper.discard),
      exportDraft: fromPromise<unknown, Draft>(({ input }) => exportDraft(opened, input)),
      storeTheme: fromPromise(({ input }) => store(input)),
    },
  });
}

export function Maker(props: MakerProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a maker works on one theme for its whole life
  const { onSaved, onClose, ...opened } = props;
  const { actor, snapshot, send } = useFlow(makerOnDevice(opened), {
    input: withoutLines(opened.draft),
  });
  actor.on('saved', (theme) => onSaved(theme.id));
  actor.on('closed', onClose);

  const draft = (): Draft => snapshot().context.draft;
  const backupFault = (): string | null => snapshot().context.backupFault;
  const pictures = createMemo(() => new Map(draft().pictures.map((each) => [each.basename, each])));
  const isSaving = (): boolean => snapshot().matches('saving');

  function busyText(): string | undefined {
    if (snapshot().matches({ editing: { work: 'reading' } })) {
      return 'Reading the pictures…';
    }
    if (snapshot().matches({ editing: { work: 'exporting' } })) {
      return 'Writing the zip…';
    }
    if (snapshot().matches('discarding')) {
      return 'Discarding…';
    }
    return isSaving() ? 'Saving…' : undefined;
  }

  const add = (files: readonly File[]): void => send({ type: 'ADD', files });
  const edit = (changes: Partial<Draft>): void =>
    send({ type: 'EDIT', draft: { ...draft(), ...changes } });
  const replace = (changed: DraftPicture): void =>
    edit({
      pictures: draft().pictures.map((each) =>
        each.basename === changed.basename ? changed : each,
      ),
    });

  let form: HTMLElement | undefined;
  function save(): void {
    send({ type: 'SAVE' });
    // Among thirty photos, the one without a name is likely out of sight.
    const blank = form?.querySelector<HTMLElement>('[aria-invalid=true]');
    blank?.focus({ preventScroll: true });
    blank?.scrollIntoView({ block: 'center' });
  }

  function takeReading(reading: PairReading): void {
    edit(withReading(draft(), reading));
    const cut = reading.rows[MAX_PAIRS]?.line;
    if (cut !== undefined) {
      notify({
        text: `A theme holds ${MAX_PAIRS} pairs, so the list is left out from line ${cut} on.`,
      });
    }
  }

  let openList: ((file: File) => void) | undefined;
  function takeDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then((files) =>
        openList && files[0] ? openList(files[0]) : add(files),
      );
    }
  }

  function warnOfLoss(event: BeforeUnloadEvent): void {
    if (
      isAtRisk(snapshot().context) ||
      isSaving() ||
      snapshot().matches({ editing: { backup: 'writing' } })
    ) {
      event.preventDefault();
    }
  }
  window.addEventListener('beforeunload', warnOfLoss);
  onCleanup(() => window.removeEventListener('beforeunload', warnOfLoss));

  return (
    <div
      ref={(element) => (form = element)}
      onDragOver={(event) => event.preventDefault()}
      onDrop={takeDrop}
    >
      <Dialog
        title={isNewTheme(opened.id) ? 'Make a theme' : 'Edit the theme'}
        class={styles.dialog}
        onClose={() => send({ type: 'CLOSE' })}
      >
        <Problems problems={[{ file: null, causes: props.warnings }]} />
        <Show when={props.resumed}>
          <p>Here is your unsaved work, as you left it.</p>
        </Show>
        <div class={styles.heading} inert={isSaving()}>
          <TextField
            label="Title"
            isRequired
            value={draft().title}
            onInput={(title) => edit({ title })}
          />
          <Show when={!draft().rows}>
            <TextField
              label="Question"
              isRequired
              value={draft().question}
              onInput={(question) => edit({ question })}
            />
          </Show>
        </div>
        <Show when={draft().rows}>
          {(rows) => (
            <div class={styles.heading} inert={isSaving()}>
              <div>
                <PairImport
                  ref={(open) => (openList = open)}
                  onRead={takeReading}
                  onAdd={(row) => edit({ rows: [row, ...rows()] })}
                />
                <ThemeSettings draft={draft()} onChange={edit} />
              </div>
              <PairRows rows={rows()} onChange={(changed) => edit({ rows: changed })} />
            </div>
          )}
        </Show>
        <Show when={!draft().rows}>
          <div inert={isSaving()}>
            <ThemeSettings draft={draft()} onChange={edit} />
          </div>
          <div class={styles.drop} inert={isSaving()}>
            <p>
              <b>Drop pictures or a folder here.</b> Names come from the file names. Nothing leaves
              this device.
            </p>
            <FileButton label="Add pictures" icon={ImagePlus} multiple onFiles={add} />
            <FileButton label="Add a folder" isForFolder onFiles={add} />
          </div>
        </Show>
        <div class={styles.pictures} inert={isSaving()}>
          <For each={[...pictures().keys()]}>
            {(basename) => (
              <Show when={pictures().get(basename)}>
                {(picture) => (
                  <PictureEditor
                    picture={picture()}
                    note={noteOn(draft(), picture())}
                    onChange={(changes) => replace({ ...picture(), ...changes })}
                    onRemove={() => send({ type: 'REMOVE', basename })}
                  />
                )}
              </Show>
            )}
          </For>
        </div>
        <div class={styles.footer}>
          <Problems problems={snapshot().context.problems} />
          <p role="status">
            {busyText() ?? tally(draft())}
            <Show when={backupFault()}>. {backupFault()} Export a zip to keep your work.</Show>
          </p>
          <Show when={snapshot().context.removed.at(-1)?.picture}>
            {(picture) => (
              <Button icon={Undo2} data-repeats onClick={() => send({ type: 'UNDO' })}>
                Put back {picture().name.trim() || picture().fileName}
              </Button>
            )}
          </Show>
          <Button
            look="quiet"
            whyNot={isSaving() ? 'Saving…' : undefined}
            onClick={() => send({ type: 'DISCARD' })}
          >
            Discard
          </Button>
          <Show when={backupFault() ?? snapshot().hasTag('offersZip')}>
            <Button icon={Download} whyNot={busyText()} onClick={() => send({ type: 'EXPORT' })}>
              Export a zip
            </Button>
          </Show>
          <Button look="primary" icon={Play} whyNot={busyText()} onClick={save}>
            Save and play
          </Button>
        </div>
      </Dialog>
      <Show when={snapshot().matches({ editing: { leaving: 'confirming' } })}>
        <ConfirmDialog
          title="Discard your work?"
          text="All that you have not saved will be lost."
          confirmLabel="Discard"
          onCancel={() => send({ type: 'CANCEL' })}
          onConfirm={() => send({ type: 'CONFIRM' })}
        />
      </Show>
    </div>
  );
}
