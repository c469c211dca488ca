import type { Component } from 'solid-js';
import { createMatch, newRecord } from '../../machines/kit';
import { sampleSetup, witch } from '../../machines/witch';
import type { Move, WitchView } from '../../machines/witch';
import { Scene } from '../../src/witch/art/Scene';
import { themeFileUrl } from '../../src/witch/content/theme-files';
import { mount } from '../mount';

export const flips = (...squares: number[]): Move[] =>
  squares.map((square) => ({ type: 'FLIP', square }));

const named = (name: number, ...squares: number[]): Move[] => [
  ...flips(...squares),
  { type: 'NAME', name },
];

export const ONE_NAMED = named(0, 1, 7);
export const ASKING = [...ONE_NAMED, ...flips(3, 5)];
export const MISNAMED = [...ONE_NAMED, ...named(1, 3, 5)];
export const ALL_NAMED = [...ONE_NAMED, ...named(3, 3, 5), ...named(2, 4, 8)];

export const portraitUrl = (pair: number): string =>
  themeFileUrl(sampleSetup.theme.id, sampleSetup.pairs[pair]?.path ?? '');

export function viewAfter(moves: readonly Move[]): WitchView {
  const match = createMatch(witch, newRecord(witch, 1, sampleSetup));
  moves.forEach((move) => match.send(move));
  return witch.viewFor(match.snapshot(), null);
}

/** Mounts a piece among the theme's colours, in the room that the screen gives it. */
export function inScene<Props extends object>(
  Piece: Component<Props>,
  width = 'auto',
  height = 'auto',
): (args: Props) => HTMLElement {
  return mount<Props>(
    (props) => (
      <Scene colours={sampleSetup.theme.colours}>
        <div style={{ width, height }}>
          <Piece {...props} />
        </div>
      </Scene>
    ),
    'stage',
  );
}
