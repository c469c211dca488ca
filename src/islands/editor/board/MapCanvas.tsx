import { createMemo, createSignal, createUniqueId, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { boardOf, geometryOf, hexesIn, isEdgeBrush, placesFor } from '../../../../machines/islands';
import type { Brush, Drawing, MapProblem, Point } from '../../../../machines/islands';
import { ArtDefs, HEX_RADIUS } from '../../art';
import { boundsOf, pointOf, translate } from '../../board/board-layout';
import type { Box } from '../../board/board-layout';
import { createCamera } from '../../board/camera';
import { CameraControls } from '../../board/CameraControls';
import { arrowOf, nearest, nextStop } from '../../board/cursor';
import { Pieces } from '../../board/Pieces';
import { createScale } from '../../board/scale';
import { keyOf, sceneOf } from '../../board/scene';
import type { Place, Scene } from '../../board/scene';
import { Terrain } from '../../board/Terrain';
import { describe } from '../../feedback/names';
import { brushForKey } from '../brush-text';
import { BrushArt } from './BrushArt';
import styles from './MapCanvas.module.css';
import { MapMarks, outlineOf } from './MapMarks';
import { pointsBetween } from './trail';

export interface MapCanvasProps {
  readonly drawing: Drawing;
  readonly brush: Brush;
  readonly problems: readonly MapProblem[];
  /** The problem that is being pointed at in the list. */
  readonly stressed?: MapProblem;
  readonly isPainting: boolean;
  /** Each is given the id of a hex or of an edge, whichever the brush works on. */
  readonly onPress: (at: number) => void;
  readonly onDrag: (at: number) => void;
  readonly onRelease: () => void;
  readonly onTakeBrush: (brush: Brush) => void;
}

type Stop = Point & Place;

/** Room for harbours off the rim. It is always there, so that the map never moves under the brush. */
const MARGIN = { x: 56, y: 26 };

function roomFor(scene: Scene): Box {
  const { x, y, width, height } = boundsOf({ ...scene, harbours: [] });
  return {
    x: x - MARGIN.x,
    y: y - MARGIN.y,
    width: width + 2 * MARGIN.x,
    height: height + 2 * MARGIN.y,
  };
}

/** The map, to be painted on by pointer or by keyboard. */
export function MapCanvas(props: MapCanvasProps): JSX.Element {
  const id = createUniqueId();
  const scene = createMemo((): Scene => {
    const board = boardOf(props.drawing);
    // A game hides the harbours that fog keeps in doubt, but whoever draws them must see them.
    return { ...sceneOf(board), harbours: board.harbours };
  });
  const camera = createCamera(() => roomFor(scene()));
  const { scale, measure } = createScale(camera.view);
  const viewBox = (): string => {
    const { x, y, width, height } = camera.view();
    return `${x} ${y} ${width} ${height}`;
  };

  const stops = createMemo(() =>
    placesFor(props.drawing, props.brush).map((at): Stop => {
      const place: Place = { site: isEdgeBrush(props.brush) ? 'edge' : 'hex', id: at };
      return { ...place, ...pointOf(scene().grid, place) };
    }),
  );
  // The cursor is a point and not a stop, so that it outlives a change of brush.
  const [aim, setAim] = createSignal<Point>({ x: 0, y: 0 });
  const cursor = createMemo(() => nearest(stops(), aim()));
  const [hover, setHover] = createSignal<Point>();
  const hovered = createMemo(() => {
    const point = hover();
    return point && stopAt(point);
  });
  /** The height that the cursor keeps to as it crosses the columns. */
  let level = 0;
  let layer: SVGSVGElement | undefined;

  function stopAt(point: Point): Stop | undefined {
    const stop = nearest(stops(), point);
    return stop && Math.hypot(stop.x - point.x, stop.y - point.y) <= HEX_RADIUS ? stop : undefined;
  }

  function pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      layer?.getScreenCTM()?.inverse(),
    );
    return { x, y };
  }

  function press(event: PointerEvent & { currentTarget: Element }): void {
    const point = pointUnder(event);
    const stop = stopAt(point);
    if (stop && event.isPrimary && event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      level = stop.y;
      setAim(point);
      props.onPress(stop.id);
    }
  }

  function move(event: PointerEvent): void {
    const point = pointUnder(event);
    setHover(event.pointerType === 'touch' ? undefined : point);
    // A slip of the finger must not line a coast with harbours.
    if (!props.isPainting || !event.isPrimary || isEdgeBrush(props.brush)) {
      return;
    }
    const [from, last] = [aim(), stopAt(aim())?.id];
    const crossed = pointsBetween(from, point).flatMap((each) => stopAt(each)?.id ?? []);
    setAim(point);
    for (const at of new Set(crossed.filter((each) => each !== last))) {
      props.onDrag(at);
    }
  }

  function step(from: Stop, arrow: Point, isPainting: boolean): void {
    const next = nextStop(stops(), from, arrow, level) ?? from;
    level = arrow.x === 0 ? next.y : level;
    setAim(next);
    camera.show(next);
    if (isPainting) {
      if (!props.isPainting) {
        props.onPress(from.id);
      }
      props.onDrag(next.id);
    }
  }

  function takeKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const [stop, arrow, brush] = [cursor(), arrowOf(key), brushForKey(key)];
    if (ctrlKey || metaKey || altKey) {
      return false;
    }
    if (stop && arrow) {
      step(stop, arrow, shiftKey && !isEdgeBrush(props.brush));
    } else if (stop && (key === 'Enter' || key === ' ')) {
      props.onPress(stop.id);
      props.onRelease();
    } else if (brush) {
      props.onTakeBrush(brush);
    } else {
      return false;
    }
    setHover(undefined);
    return true;
  }

  function release(): void {
    if (props.isPainting) {
      props.onRelease();
    }
  }

  const pinned = createMemo(() =>
    hexesIn(props.drawing, 'pinned').map((cell) => geometryOf(scene().grid).hexAt(cell)?.id),
  );
  const faults = createMemo(() => props.problems.flatMap(({ places }) => places));

  function nameOf(place: Place): string {
    return [
      describe(scene(), props.drawing.scenario.islands, place),
      ...(place.site === 'hex' && pinned().includes(place.id) ? ['pinned'] : []),
      ...(faults().some((fault) => keyOf(fault) === keyOf(place)) ? ['has a problem'] : []),
    ].join(', ');
  }

  const cursorId = (): string | undefined => {
    const stop = cursor();
    return stop && `${id}-${keyOf(stop)}`;
  };

  return (
    <div ref={measure} class={styles.frame} data-zoomed={camera.isZoomed()}>
      <div
        class={styles.canvas}
        role="application"
        aria-label="Map"
        aria-description="Arrow keys move over the map, Enter paints, and Shift with an arrow paints a line."
        aria-activedescendant={cursorId()}
        tabindex={0}
        autofocus
        onPointerDown={press}
        onPointerMove={move}
        onPointerLeave={() => setHover(undefined)}
        onPointerUp={(event) => event.isPrimary && release()}
        onPointerCancel={release}
        onKeyDown={(event) => takeKey(event) && event.preventDefault()}
        onKeyUp={({ key }) => key === 'Shift' && release()}
        onBlur={release}
      >
        <svg class={styles.layer} viewBox={viewBox()} aria-hidden="true">
          <ArtDefs />
          <Show when={scene().grid} keyed>
            <Terrain scene={scene()} scale={scale()} />
            <Pieces scene={scene()} scale={scale()} />
          </Show>
          <MapMarks
            drawing={props.drawing}
            faults={faults()}
            stressed={props.stressed?.places ?? []}
            scale={scale()}
          />
        </svg>
        <svg
          ref={(element) => (layer = element)}
          class={styles.layer}
          viewBox={viewBox()}
          role="none"
        >
          <Index each={stops()}>
            {(stop) => (
              <circle
                id={`${id}-${keyOf(stop())}`}
                class={styles.stop}
                data-site={stop().site}
                role="img"
                aria-label={nameOf(stop())}
                cx={stop().x}
                cy={stop().y}
                r={stop().site === 'hex' ? 60 : 10}
              />
            )}
          </Index>
          <For each={[cursor, hovered]}>
            {(stopOf) => (
              <Show when={stopOf()}>
                {(stop) => (
                  <g
                    class={stopOf === cursor ? styles.cursor : styles.hover}
                    transform={translate(stop())}
                    aria-hidden="true"
                  >
                    <g class={styles.ring}>{outlineOf(stop().site)}</g>
                    <g transform="translate(62 -62)">
                      <BrushArt brush={props.brush} scale={scale()} />
                    </g>
                  </g>
                )}
              </Show>
            )}
          </For>
        </svg>
      </div>
      <CameraControls camera={camera} />
    </div>
  );
}
