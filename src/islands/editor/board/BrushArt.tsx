import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../../machines/islands';
import type { Area, Brush } from '../../../../machines/islands';
import {
  FogArt,
  GiftArt,
  HarbourBadge,
  hexagonPoints,
  HexArt,
  INK,
  NumberToken,
  PARCHMENT,
  PirateArt,
  RobberArt,
  TERRAIN_COLOURS,
  TotemArt,
} from '../../art';
import art from '../../art/art.module.css';

const WEDGE = 'M0 0H100L50 86.6Z';
const DIE_PIPS = 'M-16-16h.1M16-16h.1M0 0h.1M-16 16h.1M16 16h.1';
/** Brings a whole hex down to the size of a token. */
const HEX_SHRINK = 'scale(0.44)';

export function PinArt(): JSX.Element {
  return (
    <g class={art.outlined} transform="rotate(25)">
      <path d="M-3 4H3L0 36Z" fill="#dfe5ee" />
      <path d="M-13-32H13V-25L8-22V-8L18 0V5H-18V0L-8-8V-22L-13-25Z" fill="#d6252e" />
    </g>
  );
}

function RandomLandArt(): JSX.Element {
  return (
    <g transform={HEX_SHRINK}>
      <For each={[...RESOURCES, 'wheat'] as const}>
        {(terrain, turn) => (
          <path
            d={WEDGE}
            fill={TERRAIN_COLOURS[terrain]}
            transform={`rotate(${60 * turn() - 120})`}
          />
        )}
      </For>
      <g transform="rotate(12)" stroke={INK} stroke-linecap="round">
        <rect x="-36" y="-36" width="72" height="72" rx="14" fill={PARCHMENT} stroke-width="5" />
        <path d={DIE_PIPS} stroke-width="14" />
      </g>
    </g>
  );
}

function borderedHex(stroke: string, dashes: string): JSX.Element {
  return (
    <polygon
      points={hexagonPoints(38)}
      fill={TERRAIN_COLOURS.wood}
      stroke={stroke}
      stroke-width="7"
      stroke-linecap="round"
      stroke-dasharray={dashes}
    />
  );
}

function areaArt(area: Area): JSX.Element {
  if (area === 'openingArea') {
    return borderedHex('#fff', '8 11');
  }
  return area === 'pinned' ? <PinArt /> : <TotemArt />;
}

function artOf(brush: Brush, scale?: number): JSX.Element {
  switch (brush.kind) {
    case 'ground':
      return brush.paint === 'land' ? (
        <RandomLandArt />
      ) : (
        <g transform={HEX_SHRINK}>
          {brush.paint === 'fog' ? <FogArt /> : <HexArt terrain={brush.paint} />}
        </g>
      );
    case 'number':
      return <NumberToken number={brush.number} scale={scale} />;
    case 'harbour':
      return <HarbourBadge type={brush.type} scale={scale} />;
    case 'gift':
      return <GiftArt gift={brush.gift} scale={scale} />;
    case 'area':
      return areaArt(brush.area);
    case 'region':
      return borderedHex('#ffd24a', '0 12.6');
    case 'robber':
      return <RobberArt />;
    case 'pirate':
      return <PirateArt />;
  }
}

/** What a brush leaves, about 90 units across, about the origin. */
export function BrushArt(props: { readonly brush: Brush; readonly scale?: number }): JSX.Element {
  return <g>{artOf(props.brush, props.scale)}</g>;
}
