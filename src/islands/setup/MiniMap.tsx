import { createMemo, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { geometryOf } from '../../../machines/islands';
import type { Point, PublicSetup } from '../../../machines/islands';
import { TERRAIN_COLOURS } from '../art';
import styles from './MiniMap.module.css';

export interface MiniMapProps {
  readonly board: Pick<PublicSetup, 'scenario' | 'tiles'>;
}

/** The sea round the land, in hex radii. */
const MARGIN = 1.6;
const FOG_COLOUR = '#dfe6f2';
const HEXAGON = 'm-.5-.866h1l.5.866l-.5.866h-1l-.5-.866z';

const outlineOf = (hexes: readonly Point[]): string =>
  hexes.map(({ x, y }) => `M${x} ${y}${HEXAGON}`).join('');
/** A round line cap draws a dot where the line has no length. */
const dotsOf = (hexes: readonly Point[]): string =>
  hexes.map(({ x, y }) => `M${x} ${y}h0`).join('');

function viewBoxOf(hexes: readonly Point[]): string {
  const spanOf = (axis: 'x' | 'y'): [number, number] => {
    const places = hexes.map((hex) => hex[axis]);
    return [Math.min(...places) - MARGIN, Math.max(...places) - Math.min(...places) + 2 * MARGIN];
  };
  const [[x, width], [y, height]] = [spanOf('x'), spanOf('y')];
  return `${x} ${y} ${width} ${height}`;
}

/** A board at a glance. The text beside it says what it is, so a screen reader skips it. */
export function MiniMap(props: MiniMapProps): JSX.Element {
  const hexes = createMemo(() =>
    geometryOf(props.board.scenario.grid)
      .hexes.map(({ id, x, y }) => ({ x, y, ...props.board.tiles[id] }))
      .filter(({ terrain }) => terrain !== 'sea'),
  );
  const land = (): Point[] => hexes().filter(({ terrain }) => terrain);
  const hexesOf = (kind?: string): Point[] => hexes().filter(({ terrain }) => terrain === kind);

  return (
    <svg class={styles.map} viewBox={viewBoxOf(hexes())} aria-hidden="true">
      <path class={styles.shallows} d={outlineOf(land())} />
      <path class={styles.fog} d={outlineOf(hexesOf(undefined))} fill={FOG_COLOUR} />
      <path class={styles.beach} d={outlineOf(land())} />
      <For each={Object.entries(TERRAIN_COLOURS)}>
        {([terrain, colour]) => (
          <path class={styles.land} d={outlineOf(hexesOf(terrain))} fill={colour} />
        )}
      </For>
      <path class={styles.tokens} d={dotsOf(hexes().filter(({ number }) => number))} />
      <path class={styles.gold} d={dotsOf(hexesOf('gold'))} />
    </svg>
  );
}
