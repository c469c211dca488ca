import Download from 'lucide-solid/icons/download';
import ImagePlus from 'lucide-solid/icons/image-plus';
import Play from 'lucide-solid/icons/play';
import { createMemo, createSignal, For, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { counted, messageOf } from '../../../machines/kit';
import { faultsOf, makerMachine, namesakeNote, picturesByName } from '../../../machines/witch';
import type { Draft, DraftPicture } from '../../../machines/witch';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { droppedFiles } from './dropped-files';
import { buildTheme, exportZip, saveTheme } from './library';
import styles from './Maker.module.css';
import { readPictures } from './photos';
import { PictureEditor } from './PictureEditor';
import { Problems } from './Problems';
import { drafts, NEW_THEME } from './store';
import { TextField } from '../../ui/TextField';

export interface MakerProps {
  readonly id: string;
  readonly draft: Draft;
  /** The draft is one that was left unsaved. */
  readonly isResumed: boolean;
  /** What was wrong with the theme that is being edited. */
  readonly warnings?: readonly string[];
  readonly onSaved: (id: string) => void;
  readonly onClose: () => void;
}

function tally(draft: Draft): string {
  const count = picturesByName(draft).size;
  const levels = draft.levels.map(({ label, pairs }) =>
    count < pairs ? `${label} needs ${pairs - count} more` : `${label} is ready`,
  );
  return [counted(count, 'character'), ...levels].join(' · ');
}

export function Maker(props: MakerProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a maker works on one theme for its whole life
  const { id, draft: start, onSaved } = props;
  const [whyUnkept, setWhyUnkept] = createSignal<string>();
  const [isDiscarding, setDiscarding] = createSignal(false);
  const { actor, snapshot } = useFlow(
    makerMachine.provide({
      actors: {
        readPictures: fromPromise(({ input }) =>
          readPictures(input.queue[0] ?? [], input.draft.pictures.length),
        ),
        storeTheme: fromPromise(async ({ input }) => void onSaved(await saveTheme(id, input))),
      },
      actions: {
        keepDraft: ({ context }) =>
          void drafts
            .write(id, context.draft)
            .then(() => undefined, messageOf)
            .then(setWhyUnkept),
      },
    }),
    { input: start },
  );
  const draft = (): Draft => snapshot().context.draft;
  const pictures = createMemo(() => new Map(draft().pictures.map((each) => [each.basename, each])));
  const isSaving = (): boolean => snapshot().matches('saving');
  const busyText = (): string | undefined =>
    isSaving()
      ? 'Saving…'
      : snapshot().matches({ editing: 'reading' })
        ? 'Reading the pictures…'
        : undefined;
  const isAtRisk = (): boolean => whyUnkept() !== undefined || busyText() !== undefined;

  const add = (files: readonly File[]): void => actor.send({ type: 'ADD', files });
  const edit = (changes: Partial<Draft>): void =>
    actor.send({ type: 'EDIT', draft: { ...draft(), ...changes } });
  const replace = (basename: string, ...others: DraftPicture[]): void =>
    edit({
      pictures: draft().pictures.flatMap((each) => (each.basename === basename ? others : each)),
    });

  let form: HTMLElement | undefined;
  function save(): void {
    actor.send({ type: 'SAVE' });
    // Among thirty photos, the one without a name is likely out of sight.
    const blank = form?.querySelector<HTMLElement>('[aria-invalid=true]');
    blank?.focus({ preventScroll: true });
    blank?.scrollIntoView({ block: 'center' });
  }

  /** A zip with a fault could not be imported again, so Save lists the faults instead. */
  function exportDraft(): void {
    if (faultsOf(draft()).length > 0) {
      actor.send({ type: 'SAVE' });
    } else {
      buildTheme(id, draft()).then(exportZip, (error) => setWhyUnkept(messageOf(error)));
    }
  }

  function takeDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then(add);
    }
  }

  function warnOfLoss(event: BeforeUnloadEvent): void {
    if (isAtRisk()) {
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
        title={id === NEW_THEME ? 'Make a theme' : 'Edit the theme'}
        class={styles.dialog}
        onClose={() => (isAtRisk() ? setDiscarding(true) : props.onClose())}
      >
        <Problems problems={[{ file: null, causes: props.warnings ?? [] }]} />
        <Show when={props.isResumed}>
          <p>Here is your unsaved work, as you left it.</p>
        </Show>
        <div class={styles.heading} inert={isSaving()}>
          <TextField
            label="Title"
            isRequired
            value={draft().title}
            onInput={(title) => edit({ title })}
          />
          <TextField
            label="Question"
            isRequired
            value={draft().question}
            onInput={(question) => edit({ question })}
          />
        </div>
        <div class={styles.drop} inert={isSaving()}>
          <p>
            <b>Drop pictures or a folder here.</b> Names come from the file names. Nothing leaves
            this device.
          </p>
          <FileButton label="Add pictures" icon={ImagePlus} multiple onFiles={add} />
          <FileButton label="Add a folder" isForFolder onFiles={add} />
        </div>
        <div class={styles.pictures} inert={isSaving()}>
          <For each={[...pictures().keys()]}>
            {(basename) => (
              <Show when={pictures().get(basename)}>
                {(picture) => (
                  <PictureEditor
                    picture={picture()}
                    note={namesakeNote(draft(), picture())}
                    onChange={(changes) => replace(basename, { ...picture(), ...changes })}
                    onRemove={() => replace(basename)}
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
            <Show when={whyUnkept()}>. {whyUnkept()} Export a zip to keep your work.</Show>
          </p>
          <Button
            look="quiet"
            whyNot={isSaving() ? 'Saving…' : undefined}
            onClick={() => setDiscarding(true)}
          >
            Discard
          </Button>
          <Show when={whyUnkept() ?? snapshot().matches({ editing: 'unsaved' })}>
            <Button icon={Download} onClick={exportDraft}>
              Export a zip
            </Button>
          </Show>
          <Button look="primary" icon={Play} whyNot={busyText()} onClick={save}>
            Save and play
          </Button>
        </div>
      </Dialog>
      <Show when={isDiscarding()}>
        <ConfirmDialog
          title="Discard your work?"
          text="All that you have not saved will be lost."
          confirmLabel="Discard"
          onCancel={() => setDiscarding(false)}
          onConfirm={() => void drafts.remove(id).then(props.onClose, props.onClose)}
        />
      </Show>
    </div>
  );
}
