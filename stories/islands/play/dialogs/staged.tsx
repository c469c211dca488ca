import type { Component } from 'solid-js';
import { fn } from 'storybook/test';
import type { Cards } from '../../../../machines/islands';
import theme from '../../../../src/islands/art/theme.module.css';
import { mount } from '../../../mount';

export const hand: Cards = { wood: 4, brick: 0, sheep: 2, wheat: 1, ore: 2 };
export const bank: Cards = { wood: 11, brick: 17, sheep: 12, wheat: 0, ore: 14 };
export const docked = { onFold: fn(), onRefused: fn() };

/** Mounts a dialog in the game's colours, over an empty stage. */
export function mountStaged<Props extends object>(
  Piece: Component<Props>,
): (args: Props) => HTMLElement {
  return mount(
    (props: Props) => (
      <div class={theme.theme}>
        <Piece {...props} />
      </div>
    ),
    'stage',
  );
}
