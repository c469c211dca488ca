import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  createUniqueId,
  For,
  on,
  onCleanup,
  Show,
} from 'solid-js';
import type { JSX } from 'solid-js';
import { pickingMachine } from '../../../machines/islands';
import type { Point } from '../../../machines/islands';
import { useFlow } from '../../app/hosting/flows';
import { isKeyForPlay } from '../../ui/input/focus';
import { ArtDefs } from '../art';
import { boundsOf, pointOf } from './board-layout';
import type { Box } from './board-layout';
import styles from './Board.module.css';
import { Callout } from './Callout';
import { createCamera } from './camera';
import { CameraControls } from './CameraControls';
import { arrowOf, nearest, nextStop } from './cursor';
import { followGestures } from './gestures';
import { wasKeyboardLastUsed } from './input-device';
import { Pieces } from './Pieces';
import { createScale } from './scale';
import { indexSpots, isSameScene, keyOf } from './scene';
import type { Mark, Place, Scene, Spot, Trace } from './scene';
import { Spotlight } from './highlights/Spotlight';
import { SpotCursor, SpotMark, SpotPreview } from './SpotMark';
import { Terrain } from './Terrain';
import { closeUpFor, pointUnder, spotNear } from './touch';
import { Traces } from './highlights/Traces';
import { YieldTag } from './YieldTag';

export interface BoardProps {
  readonly scene: Scene;
  /** Later ones lie over earlier ones. */
  readonly spots: readonly Spot[];
  /** Whether the arrow keys stop at a spot. Without this, they stop at all. */
  readonly isStop?: (spot: Spot) => boolean;
  /** The cursor and the camera go to the first. */
  readonly marks?: readonly Mark[];
  /** What is in view before any zoom. Without it, the whole grid is. */
  readonly bounds?: Box;
  readonly traces?: readonly Trace[];
  /** While there are any, the rest of the board is dimmed. */
  readonly spotlit?: readonly Place[];
  /** A lit spot was clicked, or any spot was pressed under the keyboard's cursor. */
  readonly onPick: (spot: Spot) => void;
  /** A finger cannot hover, so its first tap near a spot previews it, and its second picks it. */
  readonly previewsTaps?: boolean;
  /** Hears the keys that the board has no use for, and says whether it took one. */
  readonly onKey?: (key: string) => boolean;
}

/** Draws a scene and the spots that it is given. It knows no rule and no mode. */
export function Board(props: BoardProps): JSX.Element {
  const scene = createMemo(() => props.scene, undefined, { equals: isSameScene });
  // Ids mean other places on another grid, so neither drawing nor camera is carried over to one.
  return (
    <Show when={scene().grid} keyed>
      {(grid) => <BoardOnGrid {...props} scene={scene()} grid={grid} />}
    </Show>
  );
}

function BoardOnGrid(props: BoardProps & { readonly grid: string }): JSX.Element {
  const id = createUniqueId();
  const camera = createCamera(() => props.bounds ?? boundsOf(props.scene));
  const { scale, measure } = createScale(camera.view);
  const viewBox = (): string => {
    const { x, y, width, height } = camera.view();
    return `${x} ${y} ${width} ${height}`;
  };

  const spots = createMemo((before?: ReadonlyMap<string, Spot>) => indexSpots(props.spots, before));
  const { snapshot, send } = useFlow(
    pickingMachine.provide({ actions: { pick: (_, key) => pick(key) } }),
  );
  createComputed(on(spots, () => send({ type: 'SPOTS_CHANGED' }), { defer: true }));
  const isCursorShown = createMemo(() => snapshot().matches('cursor'));
  const tappedKey = createMemo(() => snapshot().context.tapped);

  const stops = createMemo(() =>
    props.spots
      .filter((spot) => props.isStop?.(spot) ?? true)
      .map((spot) => ({ ...pointOf(props.grid, spot), spot })),
  );
  // The cursor is a point and not a spot, so that it outlives a change in the spots.
  const [aim, setAim] = createSignal<Point>({ x: 0, y: 0 });
  const cursor = createMemo(() => nearest(stops(), aim()));
  const cursorKey = createMemo(() => {
    const stop = cursor();
    return stop && keyOf(stop.spot);
  });
  // The spot and not its key: one that changes is drawn anew, and never hears the pointer leave.
  const [hovered, setHovered] = createSignal<Spot>();
  const hoveredKey = (): string | undefined => {
    const spot = hovered();
    return spot && spots().get(keyOf(spot)) === spot ? keyOf(spot) : undefined;
  };
  const previewed = (): Spot | undefined =>
    spots().get((isCursorShown() ? cursorKey() : (hoveredKey() ?? tappedKey())) ?? '');
  /** The height that the cursor keeps to as it crosses the columns. */
  let level = 0;
  /** Where on the board the last press landed, if it was a finger's first or second tap. */
  let touched: Point | undefined;

  createEffect(
    on(
      () => props.marks?.[0],
      (mark) => mark && aimAt(pointOf(props.grid, mark.place)),
    ),
  );

  createEffect(
    on(
      () => props.spotlit?.[0],
      (place) => place && camera.show(pointOf(props.grid, place)),
    ),
  );

  // Among crowded spots, the camera closes in for as long as a tap waits for its second.
  const isPreviewing = createMemo(() => tappedKey() !== null);
  createEffect(
    on(isPreviewing, () => {
      const spot = spots().get(tappedKey() ?? '');
      const factor = spot ? closeUpFor(props.grid, props.spots, spot, scale()) : 1;
      if (spot && factor > 1) {
        onCleanup(camera.keep());
        camera.zoomBy(factor, pointOf(props.grid, spot));
      }
    }),
  );

  function pick(key: string): void {
    const spot = spots().get(key);
    if (spot) {
      props.onPick(spot);
    }
  }

  function aimAt(point: Point): void {
    level = point.y;
    setAim(point);
    camera.show(point);
  }

  function moveCursor(arrow: Point): void {
    const next = nextStop(stops(), cursor() ?? aim(), arrow, level);
    if (next) {
      level = arrow.x === 0 ? next.y : level;
      setAim(next);
      camera.show(next);
    }
  }

  function takeKey({ key, repeat }: KeyboardEvent): boolean {
    const arrow = arrowOf(key);
    const spot = cursorKey();
    if (arrow) {
      moveCursor(arrow);
      send({ type: 'SHOW_CURSOR' });
    } else if (key !== 'Enter' && key !== ' ') {
      return !repeat && (props.onKey?.(key) ?? false);
    } else if (spot && !repeat) {
      send({ type: 'ENTER', spot });
    }
    return true;
  }

  function click(hit: Spot | undefined): void {
    const spot = (touched && spotNear(props.grid, props.spots, touched, scale())) ?? hit;
    if (!spot) {
      send({ type: 'MISS' });
      return;
    }
    const point = pointOf(props.grid, spot);
    level = point.y;
    setAim(point);
    // Lifting a ship changes nothing yet, so it needs no second tap.
    const isTap = touched && spot.preview?.kind !== 'lift';
    send({ type: isTap ? 'TAP' : 'CLICK', spot: keyOf(spot) });
  }

  /** The higher of two marks has its label above, so that neither covers the other. */
  function sideOf(mark: Mark): 'above' | 'below' {
    const heightOf = ({ place }: Mark): number => pointOf(props.grid, place).y;
    const other = props.marks?.find((each) => each !== mark);
    const isFirst = mark === props.marks?.[0];
    return other && heightOf(mark) < heightOf(other) + (isFirst ? 1 : -1) ? 'above' : 'below';
  }

  function press(event: PointerEvent & { currentTarget: Element }): void {
    const isTap = event.pointerType === 'touch' && props.previewsTaps;
    touched = isTap ? pointUnder(event.currentTarget, camera.view(), event) : undefined;
    send({ type: 'HIDE_CURSOR' });
  }

  return (
    <div ref={measure} class={styles.frame} data-zoomed={camera.isZoomed()}>
      <div
        ref={(element) => followGestures(element, camera)}
        class={styles.board}
        role="application"
        aria-label="Board"
        aria-description="Arrow keys move over the board, and Enter picks a spot."
        aria-activedescendant={cursorKey() && `${id}-${cursorKey()}`}
        tabindex={0}
        data-cursor={isCursorShown()}
        onKeyDown={(event) => isKeyForPlay(event) && takeKey(event) && event.preventDefault()}
        onFocus={() => send({ type: wasKeyboardLastUsed() ? 'SHOW_CURSOR' : 'HIDE_CURSOR' })}
        onBlur={() => send({ type: 'HIDE_CURSOR' })}
        onPointerDown={press}
        onClick={({ target }) => target.closest('[data-preview]') ?? click(undefined)}
      >
        {/* Always inert, so that a dialog which makes the board so has none of it to restyle. */}
        <div inert aria-hidden="true">
          <svg class={styles.layer} viewBox={viewBox()}>
            <ArtDefs />
            <Terrain scene={props.scene} scale={scale()} />
          </svg>
          <svg class={styles.layer} viewBox={viewBox()}>
            <Traces grid={props.grid} traces={props.traces ?? []} />
            <Pieces scene={props.scene} scale={scale()} />
          </svg>
        </div>
        <svg class={styles.layer} viewBox={viewBox()} role="none">
          <For each={[...spots().values()]}>
            {(spot) => (
              <SpotMark
                id={`${id}-${keyOf(spot)}`}
                grid={props.grid}
                spot={spot}
                onHover={(isHovered) => setHovered(isHovered ? spot : undefined)}
                onClick={() => click(spot)}
              />
            )}
          </For>
          <Spotlight grid={props.grid} places={props.spotlit ?? []} />
          <Show when={isCursorShown() && cursor()}>
            {(stop) => <SpotCursor grid={props.grid} spot={stop().spot} />}
          </Show>
          <For each={props.marks?.filter(({ place }) => keyOf(place) !== tappedKey())}>
            {(mark) => (
              <Callout
                {...mark}
                grid={props.grid}
                side={sideOf(mark)}
                scale={scale()}
                within={camera.view()}
              />
            )}
          </For>
          <Show when={spots().get(tappedKey() ?? '')}>
            {(spot) => (
              <Callout
                grid={props.grid}
                place={spot()}
                text="Tap again"
                scale={scale()}
                within={camera.view()}
              />
            )}
          </Show>
          <Show when={previewed()}>
            {(spot) => (
              <>
                <SpotPreview scene={props.scene} spot={spot()} />
                <YieldTag
                  at={pointOf(props.grid, spot())}
                  tiles={spot().yields ?? []}
                  scale={scale()}
                  within={camera.view()}
                />
              </>
            )}
          </Show>
        </svg>
      </div>
      {/* They would lie under the second tap. */}
      <Show when={!isPreviewing()}>
        <CameraControls camera={camera} />
      </Show>
    </div>
  );
}
