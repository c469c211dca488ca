import type { JSX } from 'solid-js';
import type { Terrain } from '../../../machines/islands';
import { hexagonPoints } from './hexagon';
import { TERRAIN_COLOURS } from './palette';

export function ArtDefs(): JSX.Element {
  return <defs />;
}

export function HexArt(props: { terrain: Terrain; variant?: number }): JSX.Element {
  return (
    <g>
      <polygon points={hexagonPoints(98)} fill={TERRAIN_COLOURS[props.terrain]} />
    </g>
  );
}

export function Shore(): JSX.Element {
  return (
    <g>
      <polygon points={hexagonPoints(110)} fill="#f1dfa8" />
    </g>
  );
}

export function FogArt(): JSX.Element {
  return (
    <g>
      <polygon points={hexagonPoints()} fill="#dde4ea" />
      <text y="20" font-size="60" text-anchor="middle">
        ?
      </text>
    </g>
  );
}
