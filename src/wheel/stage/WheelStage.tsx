import '@fontsource/merriweather/900.css';
import { createEffect, createMemo, createSignal, on, Show } from 'solid-js';
import type { Accessor, JSX } from 'solid-js';
import { wedgeAt } from '../../../machines/wheel';
import { useUnit } from '../art/unit';
import { useDrag } from './drag';
import { LABEL_FONT, paintFace } from './face';
import { drawFlatWheel, drawZoom, ZOOM } from './flat-wheel';
import { FlatCanvas } from './FlatCanvas';
import { loadWheel3d } from './load-wheel-3d';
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
  /** With the flick's signed speed, which is 0 if it was too weak to spin. */
  onFlick(speed: number): void;
}

/** The painted face. A canvas does not wait for its font, so it is painted again when that comes. */
function createLook(props: WheelStageProps): Accessor<WheelLook> {
  const unit = useUnit();
  const [isFontSettled, setFontSettled] = createSignal(document.fonts.check(LABEL_FONT));
  const settle = (): boolean => setFontSettled(true);
  document.fonts.load(LABEL_FONT).then(settle, settle);

  const labels = createMemo(() => props.wedges.map((wedge) => wedgeLabel(wedge, unit())).join(' '));
  const isHighContrast = createMemo(() => props.isHighContrast);
  const look = createMemo(
    on([labels, isHighContrast, isFontSettled], () => ({
      face: paintFace(props.wedges, props.isHighContrast, unit()),
      wedgeCount: props.wedges.length,
      isGlossy: !props.isHighContrast,
    })),
  );
  return look;
}

/** The wheel, as large as fits its parent. It shows a spin that the rules have already decided. */
export function WheelStage(props: WheelStageProps): JSX.Element {
  const unit = useUnit();
  const [canvas, setCanvas] = createSignal<HTMLCanvasElement>();
  const size = createPixelSize(canvas);
  const wheel3d = loadWheel3d(canvas);
  const look = createLook(props);
  const drag = useDrag(
    () => props.isMotionReduced,
    (speed) => props.onFlick(speed),
  );
  const pose = createPose(props, drag);
  const isSpinning = createMemo(() => props.spin !== null && props.progress < 1);

  createEffect(() => {
    const pixels = size();
    if (pixels) {
      wheel3d()?.draw(look(), pose(), pixels);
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
      : `The wheel, resting on ${wedgeLabel(wedge, unit())}`;
  };

  return (
    <div
      class={styles.stage}
      style={{ '--view-ratio': VIEW.width / VIEW.height, '--zoom-ratio': ZOOM.width / ZOOM.height }}
      role="img"
      aria-label={name()}
      data-renderer={wheel3d() ? '3d' : '2d'}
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
        <canvas ref={setCanvas} class={styles.solid} />
        <Show when={!wheel3d()}>
          <FlatCanvas class={styles.flat} draw={(flat) => drawFlatWheel(flat, look(), pose())} />
        </Show>
      </div>
      <Show when={props.isZoomShown}>
        <FlatCanvas class={styles.zoom} draw={(zoom) => drawZoom(zoom, look(), pose())} />
      </Show>
    </div>
  );
}
