import type { Component } from 'solid-js';
import styles from '../src/app/hosting/GameHost.module.css';
import { mount } from './mount';

/** Mounts a piece that docks beside a game, with an empty place for the game. */
export function besideAGame<Props extends object>(
  Piece: Component<Props>,
): (args: Props) => HTMLElement {
  return mount<Props>(
    (props) => (
      <div class={styles.room}>
        <div class={styles.game} />
        <Piece {...props} />
      </div>
    ),
    'stage',
  );
}
