import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Terrain } from '../../../machines/islands';
import * as art from '../../../src/islands/art';

type Land = [q: number, r: number, terrain: Terrain, number?: number];

const LANDS: Land[] = [
  [-2, 0, 'wood', 11],
  [-2, 1, 'wheat', 6],
  [-2, 2, 'ore', 3],
  [-1, -1, 'sheep', 4],
  [-1, 0, 'brick', 9],
  [-1, 1, 'wood', 5],
  [-1, 2, 'sheep', 12],
  [0, -1, 'ore', 8],
  [0, 0, 'desert'],
  [0, 1, 'wheat', 10],
  [1, 0, 'gold', 2],
  [1, 1, 'brick', 8],
];
const FOG = [
  [1, -2],
  [2, -2],
  [2, -1],
  [2, 0],
  [3, -2],
] as const;
const STEPS = [-3, -2, -1, 0, 1, 2, 3];
const GRID = STEPS.flatMap((q) => STEPS.map((r) => [q, r] as const)).filter(
  ([q, r]) => Math.abs(q + r) <= 3,
);

const onHex = (q: number, r: number): string => `translate(${150 * q} ${173.2 * (r + q / 2)})`;

const PIECES = [
  [-200, -173, 'settlement', 'red', 0],
  [-150, -173, 'road', 'red', 0],
  [-75, -130, 'road', 'red', 60],
  [-50, -87, 'city', 'red', 0],
  [-200, 0, 'city', 'blue', 0],
  [-225, 43, 'road', 'blue', 120],
  [-100, 173, 'settlement', 'white', 0],
  [-75, 130, 'road', 'white', 120],
  [100, 173, 'city', 'orange', 0],
  [150, 173, 'road', 'orange', 0],
  [225, 130, 'ship', 'orange', 120],
  [75, -130, 'ship', 'blue', 120],
  [-100, 346, 'city', 'white', 0],
  [-75, 303, 'ship', 'white', 120],
  [-300, -87, 'road', 'orange', 0],
] as const;

/** Every kind of art together, layered as the board layers it. */
export function SampleIsland(): JSX.Element {
  return (
    <svg
      viewBox="-580 -620 1160 1240"
      role="img"
      aria-label="A sample island"
      style={{ position: 'absolute', width: '100%', height: '100%' }}
    >
      <art.ArtDefs />
      <For each={GRID}>
        {([q, r]) => (
          <g transform={onHex(q, r)}>
            <art.HexArt terrain="sea" variant={q - r} />
          </g>
        )}
      </For>
      <For each={LANDS}>
        {([q, r]) => (
          <g transform={onHex(q, r)}>
            <art.Shore />
          </g>
        )}
      </For>
      <For each={FOG}>
        {([q, r]) => (
          <g transform={onHex(q, r)}>
            <art.FogArt variant={q - r} />
          </g>
        )}
      </For>
      <For each={LANDS}>
        {([q, r, terrain, number], index) => (
          <g transform={onHex(q, r)}>
            <art.HexArt terrain={terrain} variant={index()} />
            <Show when={number} fallback={<art.RobberArt />}>
              {(shown) => <art.NumberToken number={shown()} />}
            </Show>
          </g>
        )}
      </For>
      <art.Pier from={{ x: -200, y: -346 }} to={{ x: -150, y: -415 }} />
      <art.Pier from={{ x: -100, y: -346 }} to={{ x: -150, y: -415 }} />
      <g transform="translate(-150 -415)">
        <art.HarbourBadge type="wheat" />
      </g>
      <g transform={onHex(-3, 1)}>
        <art.HarbourBadge type="3:1" />
      </g>
      <g transform={onHex(0, 2)}>
        <art.PirateArt />
      </g>
      <For each={PIECES}>
        {([x, y, kind, colour, angle]) => (
          <g transform={`translate(${x} ${y})`}>
            <art.PieceArt kind={kind} colour={colour} angle={angle} />
          </g>
        )}
      </For>
    </svg>
  );
}
