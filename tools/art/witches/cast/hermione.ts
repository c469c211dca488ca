import { GOLD, lighten } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { castle, shelves, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  puff,
  solid,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#5c1a1a', '#b8502c', '#ffe0a0'];
const HAIR = '#7a4524';
const LOOK: Look = {
  face: { skin: '#cf9468', jaw: 'round', nose: 'button', eyes: 'wide' },
  build: 'child',
  dress: '#34304a',
  cuff: 11,
  stockings: '#77708c',
  trim: [
    solid('M-14 42h12v38h-12z', '#b81f38'),
    tube('M-14 37q14 9 28 0', '#b81f38', 8),
    line('M-13 56h10M-13 66h10M-13 76h10M-6 37v7M7 37v7', GOLD, 3),
  ],
  behindHead: [
    solid(puff(0, 2, 47, 43, 15), HAIR),
    mirrored(line('M36-14q8 6 2 12M38 10q8 8-2 14', lighten(HAIR), 1.8)),
  ],
  overHead: fringe('curly', HAIR),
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
    'Harry Potter’s bushy-haired friend, the cleverest witch in her year. She turns back time with an hourglass to fit in extra lessons.',
  appearance: 'A schoolgirl with bushy brown hair and a striped scarf',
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
          at: [100, 64, 1.15],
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
