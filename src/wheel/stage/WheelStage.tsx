import '@fontsource/merriweather/latin-900.css';
import { createEffect, createMemo, createSignal, on, Show } from 'solid-js';
import type { Accessor, JSX } from 'solid-js';
import { wedgeAt } from '../../../machines/wheel';
import { createIsPainted } from '../../ui/painted';
import { createDrag } from './drag';
import { LABEL_FONT, paintFace } from './face';
import { drawFlatWheel, drawZoom, ZOOM } from './flat-wheel';
import { FlatCanvas } from './FlatCanvas';
import { createDeepWheelSignal } from './deep-wheel-signal';
import { createPixelSize } from './pixel-size';
import { createPose } from './pose';
import type { WheelMotion } from './pose';
import { VIEW } from './view';
import type { WheelLook } from './view';
import { wedgeLabel } from './wedge-style';
import styles from './WheelStage.module.css';

export interface WheelStageProps extends WheelMotion {
  isZoomShown: boolean;
  canSpin: boolean;
  isHighContrast: boolean;
  /** A flick strong enough to spin, with its signed speed. */
  onFlick(speed: number): void;
  onWeakFlick(): void;
}

/** The painted face. A canvas does not wait for its font, so it is painted again when that comes. */
function createLook(props: WheelStageProps): Accessor<WheelLook> {
  const [isFontSettled, setFontSettled] = createSignal(document.fonts.check(LABEL_FONT));
  const settle = (): boolean => setFontSettled(true);
  document.fonts.load(LABEL_FONT).then(settle, settle);

  const labels = createMemo(() => props.wedges.map(wedgeLabel).join(' '));
  const isHighContrast = createMemo(() => props.isHighContrast);
  const look = createMemo(
    on([labels, isHighContrast, isFontSettled], () => ({
      face: paintFace(props.wedges, props.isHighContrast),
      wedgeCount: props.wedges.length,
      isGlossy: !props.isHighContrast,
    })),
  );
  return look;
}

/** The wheel, as large as fits its parent. It shows a spin that the rules have already decided. */
export function WheelStage(props: WheelStageProps): JSX.Element {
  const [canvas, setCanvas] = createSignal<HTMLCanvasElement>();
  const size = createPixelSize(canvas);
  const deepWheel = createDeepWheelSignal(canvas);
  const look = createLook(props);
  const drag = createDrag({
    isMotionReduced: () => props.isMotionReduced,
    onFlick: (speed) => props.onFlick(speed),
    onWeakFlick: () => props.onWeakFlick(),
  });
  const pose = createPose(props, drag);
  const isSpinning = createMemo(() => props.spin !== null && props.progress < 1);
  // Without a GPU one 3D frame is slow, so the words for a spin's start and end are painted first.
  const isPainted = createIsPainted(() => isSpinning());

  createEffect(() => {
    const pixels = size();
    if (pixels && isPainted()) {
      deepWheel()?.draw(look(), pose(), pixels);
    }
  });

  createEffect(() => {
    if (!props.canSpin) {
      drag.cancel();
    }
  });

  const name = (): string => {
    const wedge = props.wedges[wedgeAt(props.spin?.to ?? props.angle, props.wedges.length)];
    return isSpinning() || !wedge
      ? 'The wheel, spinning'
      : `The wheel, resting on ${wedgeLabel(wedge)}`;
  };

  return (
    <div
      class={styles.stage}
      style={{ '--view-ratio': VIEW.width / VIEW.height, '--zoom-ratio': ZOOM.width / ZOOM.height }}
      role="img"
      aria-label={name()}
      data-renderer={deepWheel() ? '3d' : '2d'}
    >
      <div
        class={styles.scene}
        data-can-spin={props.canSpin}
        data-held={drag.isHeld()}
        onPointerDown={(event) => props.canSpin && drag.grab(event)}
        onPointerMove={drag.move}
        onPointerUp={drag.release}
        onPointerCancel={drag.cancel}
      >
        <canvas ref={setCanvas} class={styles.deep} />
        <Show when={!deepWheel()}>
          <FlatCanvas class={styles.flat} draw={(flat) => drawFlatWheel(flat, look(), pose())} />
        </Show>
      </div>
      <Show when={props.isZoomShown}>
        <FlatCanvas class={styles.zoom} draw={(zoom) => drawZoom(zoom, look(), pose())} />
      </Show>
    </div>
  );
}
