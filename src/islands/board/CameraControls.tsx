import ChevronDown from 'lucide-solid/icons/chevron-down';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import ChevronUp from 'lucide-solid/icons/chevron-up';
import Minus from 'lucide-solid/icons/minus';
import Plus from 'lucide-solid/icons/plus';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import type { Camera } from './camera';
import styles from './CameraControls.module.css';

const ZOOM_STEP = 1.6;
/** One press moves the view by this share of itself. */
const PAN_STEP = 0.35;

const PANS = [
  { way: 'up', icon: ChevronUp, x: 0, y: -1 },
  { way: 'left', icon: ChevronLeft, x: -1, y: 0 },
  { way: 'right', icon: ChevronRight, x: 1, y: 0 },
  { way: 'down', icon: ChevronDown, x: 0, y: 1 },
];

/** All that dragging and pinching do, by clicks. */
export function CameraControls(props: { readonly camera: Camera }): JSX.Element {
  function pan(x: number, y: number): void {
    const { width, height } = props.camera.view();
    props.camera.panBy({ x: x * width * PAN_STEP, y: y * height * PAN_STEP });
  }

  return (
    <div class={styles.controls} role="group" aria-label="View">
      <Button
        class={styles.in}
        icon={Plus}
        aria-label="Zoom in"
        whyNot={props.camera.canZoomIn() ? undefined : 'This is the closest view.'}
        onClick={() => props.camera.zoomBy(ZOOM_STEP)}
      />
      <Button
        class={styles.out}
        icon={Minus}
        aria-label="Zoom out"
        whyNot={props.camera.isZoomed() ? undefined : 'The whole board is in view.'}
        onClick={() => props.camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Show when={props.camera.isZoomed()}>
        <For each={PANS}>
          {({ way, icon, x, y }) => (
            <Button
              class={styles[way]}
              icon={icon}
              aria-label={`Pan ${way}`}
              onClick={() => pan(x, y)}
            />
          )}
        </For>
      </Show>
    </div>
  );
}
