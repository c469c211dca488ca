import { dequal } from 'dequal/lite';
import { createUniqueId, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Brush } from '../../../../machines/islands';
import { IconFrame } from '../../art/IconFrame';
import { BrushArt } from '../board/BrushArt';
import { brushName, captionOf, keyFor } from '../brush-text';
import styles from './BrushPicker.module.css';

export interface BrushPickerProps {
  readonly label: string;
  readonly brushes: readonly Brush[];
  /** The brush in hand, which may be another picker's. */
  readonly brush: Brush;
  readonly columns: number;
  readonly onTake: (brush: Brush) => void;
}

/** The fewest pixels that a unit of the art takes here. */
const SCALE = 0.33;

function tipOf(brush: Brush): string {
  const key = keyFor(brush);
  return key ? `${brushName(brush)} (${key.toUpperCase()})` : brushName(brush);
}

export function BrushPicker(props: BrushPickerProps): JSX.Element {
  const name = createUniqueId();
  return (
    <div
      class={styles.picker}
      style={{ '--columns': props.columns }}
      role="radiogroup"
      aria-label={props.label}
    >
      <Index each={props.brushes}>
        {(brush) => (
          <label class={styles.option} title={tipOf(brush())}>
            <input
              type="radio"
              name={name}
              aria-label={brushName(brush())}
              checked={dequal(brush(), props.brush)}
              onChange={() => props.onTake(brush())}
            />
            <IconFrame reach={47}>
              <BrushArt brush={brush()} scale={SCALE} />
            </IconFrame>
            <Show when={brush().kind !== 'number'}>
              <span>{captionOf(brush())}</span>
            </Show>
          </label>
        )}
      </Index>
    </div>
  );
}
