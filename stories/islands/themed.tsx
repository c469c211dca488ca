import type { Component } from 'solid-js';
import theme from '../../src/islands/theme.module.css';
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
