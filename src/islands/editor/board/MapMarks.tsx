import { createMemo, For, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { geometryOf, hexesIn, hexesOf, regionsOf } from '../../../../machines/islands';
import type { Drawing } from '../../../../machines/islands';
import { hexagonPoints } from '../../art';
import { growthFor } from '../../art/legibility';
import { endsOf, pointOf, translate } from '../../board/board-layout';
import type { Place } from '../../board/scene';
import { PinArt } from './BrushArt';
import styles from './MapCanvas.module.css';

export interface MapMarksProps {
  readonly drawing: Drawing;
  /** The places that have a problem. */
  readonly faults: readonly Place[];
  /** Those of the problem that is being pointed at. */
  readonly stressed: readonly Place[];
  readonly scale?: number;
}

const LABEL_SIZE = 36;

export function outlineOf(site: Place['site']): JSX.Element {
  return site === 'hex' ? <polygon points={hexagonPoints(90)} /> : <circle r="34" />;
}

/** What only the editor shows: the lattice, pins, the numbers of regions, and the places of problems. */
export function MapMarks(props: MapMarksProps): JSX.Element {
  const grid = (): string => props.drawing.scenario.grid;
  const at = (place: Place): string => translate(pointOf(grid(), place));
  const onCell = (cell: readonly [number, number]): string =>
    at({ site: 'hex', id: geometryOf(grid()).hexAt(cell)?.id ?? 0 });
  const growth = (): string => `scale(${growthFor(LABEL_SIZE, props.scale)})`;
  // Open sea and fog have no outline in a game, and here each hex is something to aim at.
  const lattice = createMemo(() => {
    const land = new Set(hexesOf(props.drawing.scenario, 'land').map(({ id }) => id));
    return geometryOf(grid())
      .edges.filter(({ hexes }) => !hexes.some((hex) => land.has(hex)))
      .flatMap(({ id }) => endsOf(grid(), id).map(({ x, y }, end) => `${'ML'[end]}${x} ${y}`))
      .join('');
  });
  return (
    <>
      <path class={styles.lattice} d={lattice()} />
      <For each={hexesIn(props.drawing, 'pinned')}>
        {(cell) => (
          <g transform={`${onCell(cell)} translate(48 -34) scale(0.85)`}>
            <PinArt />
          </g>
        )}
      </For>
      <Index each={regionsOf(props.drawing)}>
        {(region, index) => (
          <For each={region()}>
            {(cell) => (
              <g class={styles.region} transform={`${onCell(cell)} translate(0 60) ${growth()}`}>
                <rect x="-30" y="-20" width="60" height="40" rx="10" />
                <text y="13" font-size={String(LABEL_SIZE)}>
                  R{index + 1}
                </text>
              </g>
            )}
          </For>
        )}
      </Index>
      <Index each={props.faults}>
        {(place) => (
          <g class={styles.fault} transform={at(place())}>
            <g transform={`translate(0 ${place().site === 'hex' ? -54 : 0}) ${growth()}`}>
              <circle r="21" />
              <path d="M0-11V2M0 11v.1" />
            </g>
          </g>
        )}
      </Index>
      <For each={props.stressed}>
        {(place) => (
          <g class={styles.stressed} transform={at(place)}>
            {outlineOf(place.site)}
          </g>
        )}
      </For>
    </>
  );
}
