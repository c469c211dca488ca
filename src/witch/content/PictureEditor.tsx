import Trash from 'lucide-solid/icons/trash';
import { createEffect, createMemo, createSignal, For, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { WHOLE } from '../../../machines/witch';
import type { Crop, DraftPicture } from '../../../machines/witch';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/TextField';
import { MAX_ZOOM } from './photos';
import { blobUrl } from '../../ui/picture-url';
import styles from './PictureEditor.module.css';

export interface PictureEditorProps {
  readonly picture: DraftPicture;
  readonly note?: string;
  readonly onChange: (changes: Partial<DraftPicture>) => void;
  readonly onRemove: () => void;
}

const SLIDERS = [
  { key: 'zoom', label: 'Zoom', min: 1, max: MAX_ZOOM },
  { key: 'across', label: 'Across', min: 0, max: 1 },
  { key: 'down', label: 'Down', min: 0, max: 1 },
] as const;

export function PictureEditor(props: PictureEditorProps): JSX.Element {
  const source = createMemo(() => props.picture.source);
  const [url, setUrl] = createSignal<string>();
  createEffect(() => {
    const made = blobUrl(source());
    void made.then(setUrl);
    onCleanup(() => void made.then((stale) => URL.revokeObjectURL(stale)));
  });
  const crop = (): Crop => props.picture.crop ?? WHOLE;
  const anchor = (): string => `${crop().across * 100}% ${crop().down * 100}%`;

  return (
    <div role="group" aria-label={props.picture.fileName} class={styles.editor}>
      <div>
        <div class={styles.crop}>
          <img
            src={url()}
            alt=""
            style={{
              'object-position': anchor(),
              'transform-origin': anchor(),
              scale: crop().zoom,
            }}
          />
        </div>
        <For each={SLIDERS}>
          {({ key, label, min, max }) => (
            <label class={styles.slider}>
              {label}
              <input
                type="range"
                min={min}
                max={max}
                step={0.05}
                value={crop()[key]}
                onInput={(event) =>
                  props.onChange({ crop: { ...crop(), [key]: event.currentTarget.valueAsNumber } })
                }
              />
            </label>
          )}
        </For>
      </div>
      <div class={styles.fields}>
        <div class={styles.file}>
          <span>{props.picture.fileName}</span>
          <Button
            look="quiet"
            icon={Trash}
            aria-label="Remove"
            title="Remove"
            onClick={props.onRemove}
          />
        </div>
        <TextField
          label="Name"
          hint="Who is this?"
          isRequired
          value={props.picture.name}
          onInput={(name) => props.onChange({ name })}
        />
        <TextField
          label="Description"
          hint="A clue to the name"
          value={props.picture.description}
          onInput={(description) => props.onChange({ description })}
        />
        <TextField
          label="Alt text"
          hint="What it looks like"
          value={props.picture.altText}
          onInput={(altText) => props.onChange({ altText })}
        />
      </div>
      <Show when={props.note}>
        <p role="note" class={styles.note}>
          {props.note}
        </p>
      </Show>
    </div>
  );
}
