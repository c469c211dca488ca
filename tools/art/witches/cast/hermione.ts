import { GOLD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, plait } from '../../drawing/hair';
import { castle, shelves, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  plain,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#5c1a1a', '#b8502c', '#ffe0a0'];
const HAIR = '#2c2448';
const BERET = '#4ab4f0';
const WAISTCOAT = '#2a9c70';
const LOOK: Look = {
  face: { skin: '#cf9468', jaw: 'round', nose: 'button', eyes: 'wide' },
  build: 'child',
  dress: WAISTCOAT,
  sleeves: '#fff0d8',
  cuff: 6,
  stockings: BERET,
  trim: [
    plain('M-10 36L0 58l10-22q-10 10-20 0z', '#fff0d8'),
    line('M0 64v0M0 73v0M0 82v0', GOLD, 4),
    mirrored(line('M9 74h10', '#fff0d8', 2.5)),
  ],
  overHead: [
    place([-28, 8, 1.15, 10], plait(HAIR, BERET)),
    fringe('swept', HAIR),
    tube('M-4-46l-2-6', BERET, 3),
    solid('M-28-17C-62-26-30-50 2-47C30-46 44-30 26-23Q0-30-28-17z', BERET),
    sparkles(GOLD, [-24, -33, 9], [-8, -37, 5]),
  ],
};

function hourglass(): Drawing {
  return [
    glow(0, 0, 60, '#fff3a0'),
    solid('M-21-34C-24-10-4-6-4 0S-24 10-21 34H21C24 10 4 6 4 0S24-10 21-34z', '#d8f4ff'),
    flat('M-16-20h32Q10-9 1-3V18q14 4 17 15h-36q3-11 17-15V-3Q-10-9-16-20z', '#f08a1f'),
    mirrored(tube('M26-34v68', GOLD, 2.5)),
    tube('M-28-37h56M-28 37h56', GOLD, 6),
    line('M-15-29v5', '#ffffff', 3),
  ];
}

export const HERMIONE: Character = {
  name: 'Hermione',
  group: 6,
  description:
    'Harry Potter’s bookish friend, the cleverest witch in her year. She turns back time with an hourglass to fit in extra lessons.',
  appearance: 'A girl with one long plait, a green waistcoat and a starry blue beret',
  pictures: [
    {
      scene: 'holds up a golden hourglass in a library',
      drawing: [
        shelves(PALETTE, 'books'),
        figure(LOOK, {
          at: [72, 80, 1.25],
          mood: 'smile',
          turn: 4,
          tilt: -5,
          hands: [
            [54, 182],
            [146, 176],
          ],
          holding: place([156, 124, 1.15, 6], hourglass()),
        }),
      ],
    },
    {
      scene: 'runs past a castle after a giant hourglass',
      drawing: [
        castle(PALETTE),
        place([48, 106, 1.25, -16], hourglass()),
        figure(LOOK, {
          at: [138, 72, 0.92],
          mood: 'gasp',
          turn: -4,
          tilt: 8,
          legs: 'leaping',
          hands: [
            [94, 120],
            [184, 112],
          ],
        }),
      ],
    },
    {
      scene: 'spins an hourglass between her hands',
      drawing: [
        sunburst(PALETTE),
        line(oval(100, 100, 88), GOLD, 3),
        figure(LOOK, {
          at: [100, 68, 1.15],
          mood: 'wink',
          tilt: 7,
          hands: [
            [50, 166],
            [150, 140],
          ],
          holding: place([100, 154, 1.1, 74], hourglass()),
        }),
      ],
    },
  ],
};
