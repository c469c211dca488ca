import type { Component } from 'solid-js';
import theme from '../../src/islands/art/theme.module.css';
import { mount } from '../mount';

/** Mounts a piece in the game's colours, in a box about the size that the screen gives it. */
export function mountThemed<Props extends object>(
  Piece: Component<Props>,
  size: { width: string; height?: string } = { width: '20em' },
): (args: Props) => HTMLElement {
  return mount((props: Props) => (
    <div class={theme.theme} style={size}>
      <Piece {...props} />
    </div>
  ));
}

/** Mounts a part of a panel or a dialog on the parchment that it would lie on. */
export function onParchment<Props extends object>(
  Piece: Component<Props>,
  width = '31em',
): (args: Props) => HTMLElement {
  const parchment =
    'display: grid; gap: 0.6em; padding: 1em; border-radius: 0.6em; background: var(--parchment)';
  return mountThemed(
    (props: Props) => (
      <div style={parchment}>
        <Piece {...props} />
      </div>
    ),
    { width },
  );
}
