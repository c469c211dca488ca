import type { Component } from 'solid-js';
import { TERRAIN_COLOURS } from '../../../src/islands/art';

/** Gives a piece of board art a square of sea, `reach` units to each side. */
export function onSea<Props extends object>(
  Art: Component<Props>,
  reach: number,
  scale = 1.5,
): Component<Props> {
  return (props) => (
    <svg
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      width={2 * reach * scale}
      style={{ background: TERRAIN_COLOURS.sea, 'border-radius': '0.5em' }}
      aria-hidden="true"
    >
      <Art {...props} />
    </svg>
  );
}
