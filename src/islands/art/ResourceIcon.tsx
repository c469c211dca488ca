import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Resource } from '../../../machines/islands';
import { IconFrame } from './IconFrame';
import type { IconProps } from './IconFrame';
import { INK } from './palette';

type Goods = Resource | 'gold';

/** Three of a thing in a heap, from the back to the front. */
function heap(piece: () => JSX.Element): JSX.Element {
  return (
    <For each={['-11 9', '10 9', '0 -7']}>
      {(place) => <g transform={`translate(${place})`}>{piece()}</g>}
    </For>
  );
}

const DRAWINGS: Record<Goods, () => JSX.Element> = {
  wood: () =>
    heap(() => (
      <>
        <path d="M-8-4 0-11A8 8 0 0 1 11 1L3 9Z" fill="#8a5226" />
        <circle cx="-2.5" cy="2.5" r="8.5" fill="#f2cd8c" />
        <circle cx="-2.5" cy="2.5" r="3.5" fill="none" stroke="#b07a3c" />
      </>
    )),
  brick: () =>
    heap(() => (
      <>
        <path d="M-11-4-6-10H12V2L8 8H-11Z" fill="#96351c" />
        <path d="M-11-4-6-10H12L8-4Z" fill="#f59a68" stroke-width="1" />
        <path d="M-11-4H8V8H-11Z" fill="#d9582e" />
      </>
    )),
  sheep: () => (
    <>
      <path d="M-6 9V19M12 9V19" stroke-width="4.5" />
      <path
        d="M-12-7A7 7 0 0 1-1-13 7 7 0 0 1 11-12 7 7 0 0 1 19-3 7 7 0 0 1 16 9 7 7 0 0 1 4 12 7 7 0 0 1-8 10 9 9 0 0 1-12-7Z"
        fill="#fff"
      />
      <path d="M-19-8-23-5-20-3C-21 9-9 9-9-3L-5-4-10-8Z" fill="#4a3d3a" />
      <path
        d="M-20-8A3.5 3.5 0 0 1-15-12 3.5 3.5 0 0 1-9-8Q-14-5-20-8Z"
        fill="#fff"
        stroke-width="1.2"
      />
      <path d="M-17-2h.1M-12-2h.1" stroke="#fff" />
    </>
  ),
  wheat: () => (
    <For each={[-30, 30, 0]}>
      {(lean) => (
        <g transform={`rotate(${lean} 0 13)`} fill="#f9c832" stroke="#6b4308" stroke-width="1.4">
          <path d="M0 22V0" stroke-width="2.6" />
          <path d="M0-23Q6-16 0-11-6-16 0-23Z" />
          <For each={[-9, -2, 5]}>
            {(y) => <path d={`M0 ${y}q-7-1-6.5-8 6.5 1 6.5 8 0-7 6.5-8 .5 7-6.5 8Z`} />}
          </For>
        </g>
      )}
    </For>
  ),
  ore: () => (
    <>
      <path d="M-21 12-16-7-3-19 12-13 20 4 14 17H-12Z" fill="#5c6880" />
      <path d="M-16-7-3-19 12-13 2-2Z" fill="#d3dcea" stroke-width="1" />
      <path d="M-21 12-16-7 2-2-2 17H-12Z" fill="#94a2ba" stroke-width="1" />
      <path d="M4 19 7 8 16 5 22 12 19 20Z" fill="#aebad0" />
    </>
  ),
  gold: () =>
    heap(() => (
      <>
        <path d="M-11 8-8-4-4-9H8L12 2 9 8Z" fill="#d18f0a" />
        <path d="M-8-4-4-9H8L5-4Z" fill="#fff4b0" stroke-width="1" />
        <path d="M-11 8-8-4H5L9 8Z" fill="#ffd22e" />
      </>
    )),
};

/** A resource, or gold, 48 units square about the origin. */
export function ResourceArt(props: { resource: Goods }): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      {DRAWINGS[props.resource]()}
    </g>
  );
}

export function ResourceIcon(props: IconProps & { resource: Goods }): JSX.Element {
  return (
    <IconFrame reach={24} class={props.class} size={props.size}>
      <ResourceArt resource={props.resource} />
    </IconFrame>
  );
}
