import type { Component } from 'solid-js';
import { layBoard, sampleSetup } from '../../../machines/islands';
import { boundsOf } from '../../../src/islands/board/board-layout';
import { sceneOf } from '../../../src/islands/board/scene';
import type { Scene } from '../../../src/islands/board/scene';
import { Terrain } from '../../../src/islands/board/Terrain';
import { mountThemed } from '../themed';

export const UNTOUCHED = sceneOf(layBoard(sampleSetup));

export const EXPLORED: Scene = {
  ...UNTOUCHED,
  tiles: UNTOUCHED.tiles.with(8, { terrain: 'gold', number: 4 }),
};

export const SETTLED: Scene = {
  ...UNTOUCHED,
  buildings: UNTOUCHED.buildings
    .with(2, { kind: 'city', colour: 'red' })
    .with(4, { kind: 'settlement', colour: 'white' }),
  links: UNTOUCHED.links
    .with(2, { kind: 'road', colour: 'red' })
    .with(4, { kind: 'ship', colour: 'white' }),
};

/** Mounts one of the board's layers over the terrain of its scene. */
export function overTerrain<Props extends object>(
  Layer: Component<Props>,
  sceneFor: (props: Props) => Scene = () => UNTOUCHED,
): (args: Props) => HTMLElement {
  const { x, y, width, height } = boundsOf(UNTOUCHED);
  return mountThemed(
    (props: Props) => (
      <svg viewBox={`${x} ${y} ${width} ${height}`} width="100%" height="100%">
        <Terrain scene={sceneFor(props)} />
        <Layer {...props} />
      </svg>
    ),
    { width: '100%', height: '85vh' },
  );
}

export const WITH_RULES = layBoard({
  ...sampleSetup,
  scenario: {
    ...sampleSetup.scenario,
    rules: {
      openingArea: {
        hexes: [
          [-1, -1],
          [-1, 0],
        ],
      },
      regionBonus: { points: 2, regions: [[[0, -1]]] },
      closedLand: { hexes: [[0, 0]] },
      gifts: [
        { hex: [0, 0], edge: 'sw', gift: 'point' },
        { hex: [0, 0], edge: 'se', gift: 'card' },
      ],
      pairedTurns: {},
    },
  },
});
