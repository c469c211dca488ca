import { createMatch, newRecord } from '../../machines/kit';
import type { Component } from 'solid-js';
import { sampleSetup, wheelGame } from '../../machines/wheel';
import type { WheelMove, WheelSetup } from '../../machines/wheel';
import { sceneOf } from '../../src/wheel/play/scene';
import type { Scene } from '../../src/wheel/play/scene';
import { WheelSet } from '../../src/wheel/art/WheelSet';
import { mount } from '../mount';

/** What the screens show after these moves, once every pause has run out. */
export function sceneAfter(moves: readonly WheelMove[], setup: WheelSetup = sampleSetup): Scene {
  const snapshot = createMatch(wheelGame, {
    ...newRecord(wheelGame, 1, setup),
    moves: moves.map((move) => ({ at: 0, by: 'inspector', move })),
    playTime: 60_000,
  }).snapshot();
  const scene = sceneOf(wheelGame.viewFor(snapshot, 0));
  if (!scene) {
    throw new Error('The show has not started.');
  }
  return scene;
}

export const SPUN: readonly WheelMove[] = [{ type: 'START' }, { type: 'SPIN' }];
export const CALLED: readonly WheelMove[] = [...SPUN, { type: 'CALL', letter: 'T' }];

export const SIX_SEATS: WheelSetup = {
  ...sampleSetup,
  seats: [...sampleSetup.seats, { name: 'Grandma' }, { name: 'The Back Row' }, { name: 'Blue' }],
};

/** Renders a piece in the studio. Without a `width` it is a whole screen. */
export function onSet<Props extends object>(
  Piece: Component<Props>,
  width?: string,
  height = '24em',
): (args: Props) => HTMLElement {
  const style = width ? { width, height, top: '6em', margin: '0 auto' } : { height: '100%' };
  return mount(
    (props: Props) => (
      <WheelSet>
        <div style={{ position: 'relative', 'max-width': '100%', ...style }}>
          <Piece {...props} />
        </div>
      </WheelSet>
    ),
    'stage',
  );
}
