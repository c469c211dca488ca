import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Point, Tile } from '../../../machines/islands';
import { INK, NumberToken, PARCHMENT } from '../art';
import { ResourceArt } from '../art/ResourceIcon';
import { translate } from './board-layout';
import type { Box } from './board-layout';

export interface YieldTagProps {
  readonly at: Point;
  readonly tiles: readonly Tile[];
  readonly within: Box;
  /** The pixels to a unit of the art. */
  readonly scale?: number;
}

const STEP = 124;
const HEIGHT = 80;
const GAP = 46;

/** What a corner would produce, on a label over it, or under it at the top of the view. */
export function YieldTag(props: YieldTagProps): JSX.Element {
  const width = (): number => props.tiles.length * STEP + 16;
  const corner = (): Point => {
    const [at, within] = [props.at, props.within];
    const above = at.y - GAP - HEIGHT;
    return {
      x: Math.max(within.x, Math.min(at.x - width() / 2, within.x + within.width - width())),
      y: above < within.y ? at.y + GAP : above,
    };
  };
  return (
    <Show when={props.tiles.length > 0}>
      <g transform={translate(corner())} aria-hidden="true" pointer-events="none">
        <rect
          width={width()}
          height={HEIGHT}
          rx="18"
          fill={PARCHMENT}
          stroke={INK}
          stroke-width="4"
        />
        <For each={props.tiles}>
          {({ terrain, number }, place) => (
            <g transform={translate({ x: place() * STEP + 38, y: HEIGHT / 2 })}>
              <Show when={terrain !== 'sea' && terrain !== 'desert' && terrain}>
                {(good) => <ResourceArt resource={good()} />}
              </Show>
              <g transform="translate(58 0) scale(0.85)">
                <Show when={number}>
                  {(token) => <NumberToken number={token()} scale={0.85 * (props.scale ?? 1)} />}
                </Show>
              </g>
            </g>
          )}
        </For>
      </g>
    </Show>
  );
}
