import { flat, flip, glow, markup, oval, place, sparkles } from '../drawing/shapes';
import type { Drawing, Placement } from '../drawing/shapes';
import { tileSvg } from '../drawing/tile';
import type { Character } from '../theme/character';
import { ELPHABA } from './cast/elphaba';
import { GALINDA } from './cast/galinda';
import { SALEM } from './cast/salem';
import { bats, moon, pumpkin, rider, SHADOW, stars, tree } from './night';
import { tileBack } from './special-tiles';

const firstPicture = (character: Character): Drawing => character.pictures[0]?.drawing ?? [];

function card(placement: Placement, face: Drawing, edge = '#ffffff'): Drawing {
  return place(
    placement,
    flat('M-100-96h214v214h-214z', SHADOW, 0.5),
    flat('M-100-107h200q7 0 7 7v200q0 7-7 7h-200q-7 0-7-7v-200q0-7 7-7z', edge),
    `<svg x="-100" y="-100" width="200" height="200">${markup(face)}</svg>`,
  );
}

function questionMark(): Drawing {
  const hook = 'M-17-14q1-18 18-18q18 1 18 16q0 9-10 15q-9 5-9 13M0 33v1';
  return [
    glow(0, 0, 110, '#ffb347'),
    flat(oval(0, 0, 56), SHADOW),
    flat(oval(0, 0, 51), '#ffd45e'),
    `<path d="${hook}" stroke="${SHADOW}" stroke-width="13"/>`,
  ];
}

/** The game's picture on the home page. */
export function coverSvg(): string {
  return tileSvg(
    [
      flat('M0 0h800v600H0z', '#1a0b33'),
      glow(400, 420, 520, '#7b2d8e'),
      stars([800, 360], 80),
      place([400, 150, 1.15], moon()),
      place([408, 112, 0.85, -10], rider()),
      bats(SHADOW, [200, 90, 1.2, -14], [610, 80, 1, 12], [560, 150, 0.6, -6]),
      flat('M0 520q200-60 400-10t400-10v100H0z', SHADOW),
      place([30, 530, 1.1], tree()),
      place([775, 530, 1.05], flip(tree())),
      card([128, 300, 0.72, -20], firstPicture(GALINDA)),
      card([672, 300, 0.72, 20], firstPicture(SALEM)),
      card([150, 440, 0.66, -28], tileBack()),
      card([650, 440, 0.66, 28], tileBack()),
      card([292, 340, 1.12, -8], firstPicture(ELPHABA), '#ffd45e'),
      card([508, 340, 1.12, 8], firstPicture(ELPHABA), '#ffd45e'),
      place([400, 470], questionMark()),
      place([240, 545, 0.8, -6], pumpkin()),
      place([570, 552, 0.65, 8], pumpkin()),
      sparkles('#ffffff', [170, 212, 16], [636, 208, 14], [470, 520, 10]),
    ],
    [800, 600],
  );
}
