import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { COLOURS, HARBOUR_TYPES, PIECE_KINDS, RESOURCES } from '../../../machines/islands';
import type { Terrain } from '../../../machines/islands';
import * as art from '../../../src/islands/art';

/** One piece of board art on a square of sea, `reach` units to each side. */
function Swatch(props: { reach: number; children: JSX.Element }): JSX.Element {
  return (
    <svg
      viewBox={`${-props.reach} ${-props.reach} ${2 * props.reach} ${2 * props.reach}`}
      width={props.reach * 3}
      style={{ background: art.TERRAIN_COLOURS.sea }}
      aria-hidden="true"
    >
      {props.children}
    </svg>
  );
}

export function HexSheet(props: { terrain: Terrain | 'fog' }): JSX.Element {
  return (
    <For each={[0, 1, 2]}>
      {(variant) => (
        <Swatch reach={110}>
          {props.terrain === 'fog' ? (
            <art.FogArt variant={variant} />
          ) : (
            <art.HexArt terrain={props.terrain} variant={variant} />
          )}
        </Swatch>
      )}
    </For>
  );
}

export function TokenSheet(): JSX.Element {
  return (
    <For each={[2, 3, 4, 5, 6, 8, 9, 10, 11, 12]}>
      {(number) => (
        <Swatch reach={45}>
          <art.NumberToken number={number} />
        </Swatch>
      )}
    </For>
  );
}

export function HarbourSheet(): JSX.Element {
  return (
    <For each={HARBOUR_TYPES}>
      {(type) => (
        <Swatch reach={70}>
          <For each={[-50, 50]}>{(x) => <art.Pier from={{ x, y: 70 }} to={{ x: 0, y: 0 }} />}</For>
          <art.HarbourBadge type={type} />
        </Swatch>
      )}
    </For>
  );
}

export function PieceSheet(): JSX.Element {
  return (
    <>
      <For each={COLOURS}>
        {(colour) => (
          <For each={PIECE_KINDS}>
            {(kind) => (
              <Swatch reach={50}>
                <art.PieceArt kind={kind} colour={colour} />
              </Swatch>
            )}
          </For>
        )}
      </For>
      <Swatch reach={50}>
        <art.RobberArt />
      </Swatch>
      <Swatch reach={50}>
        <art.PirateArt />
      </Swatch>
    </>
  );
}

export function IconSheet(): JSX.Element {
  return (
    <div style={{ 'font-size': '4rem' }}>
      <For each={[...RESOURCES, 'gold' as const]}>
        {(resource) => <art.ResourceIcon resource={resource} />}
      </For>
      <For each={PIECE_KINDS}>{(kind) => <art.PieceIcon kind={kind} colour="blue" />}</For>
      <For each={COLOURS}>{(colour) => <art.ColourMark colour={colour} />}</For>
      <For each={[1, 2, 3, 4, 5, 6]}>{(value) => <art.DieFace value={value} />}</For>
    </div>
  );
}
