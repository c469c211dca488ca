import { GOLD, INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { forest, moonlitClouds, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  plain,
  puff,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#c8485a', '#ff9478', '#fff0dc'];
const HAIR = '#33202c';
const DAISY = [plain(puff(0, 0, 7, 7, 7), WHITE), flat(oval(0, 0, 3.5), GOLD)];
const LOOK: Look = {
  face: { skin: '#b87a50', jaw: 'round', nose: 'button', eyes: 'wide' },
  build: 'child',
  dress: '#4fd8b0',
  sleeves: WHITE,
  cuff: 6,
  stockings: WHITE,
  trim: [mirrored(plain('M0 42q10 14 18-2l-10-5z', WHITE)), place([0, 72, 1.3], DAISY)],
  behindHead: mirrored(solid(puff(33, -30, 18, 18, 9), HAIR)),
  overHead: [fringe('curly', HAIR), mirrored(place([22, -27], DAISY))],
};

function rainbow(): Drawing {
  return [
    line('M-50 0a50 50 0 0 1 100 0', INK, 27),
    ['#f0445c', '#ffd84a', '#4fd8b0', '#4f86f0'].map((colour, index) =>
      line(`M${index * 6 - 59} 0a1 1 0 0 1 ${118 - index * 12} 0`, colour, 6.3),
    ),
    mirrored(solid(puff(50, 4, 17, 9, 7), WHITE)),
  ];
}

function heartWand(): Drawing {
  return [
    glow(0, 0, 36, WHITE),
    line('M0 22q-16 2-14 14t-10 14M0 22q14 4 12 14t10 10', '#4f86f0', 3),
    tube('M0 10v52', '#5a34a0', 3.5),
    solid('M0 20C-38-4-16-32 0-12C16-32 38-4 0 20z', '#f0306c'),
    line('M-14-6q1-6 6-6', WHITE, 2.5),
    sparkles(WHITE, [26, -20, 7], [-26, 16, 5]),
  ];
}

export const WENDY: Character = {
  name: 'Wendy',
  group: 12,
  description:
    'The Good Little Witch of Harvey Comics, and a friend of Casper the ghost. Her aunts want wicked spells, but her kind heart turns them all to good.',
  appearance: 'A small girl with two round puffs of hair, daisies and a mint-green smock',
  pictures: [
    {
      scene: 'waves a heart-tipped wand under a rainbow',
      drawing: [
        sunburst(PALETTE),
        place([100, 96, 1.5], rainbow()),
        figure(LOOK, {
          at: [96, 104, 1.15],
          mood: 'smile',
          tilt: -5,
          turn: 0,
          hands: [
            [50, 178],
            [156, 182],
          ],
          holding: place([166, 136, 1, 10], heartWand()),
        }),
      ],
    },
    {
      scene: 'skips over a rainbow with a heart-tipped wand',
      drawing: [
        moonlitClouds(PALETTE),
        place([104, 196, 1.2], rainbow()),
        figure(LOOK, {
          at: [112, 54, 0.85],
          mood: 'laugh',
          tilt: 9,
          turn: -3,
          legs: 'leaping',
          hands: [
            [58, 94],
            [166, 84],
          ],
          holding: place([42, 52, 1, -20], heartWand()),
        }),
      ],
    },
    {
      scene: 'winks as her heart-tipped wand makes a rainbow in a wood',
      drawing: [
        forest(PALETTE),
        place([142, 58, 0.72, 10], rainbow()),
        figure(LOOK, {
          at: [62, 92, 0.95],
          mood: 'wink',
          tilt: -8,
          turn: 4,
          hands: [
            [22, 150],
            [132, 164],
          ],
          holding: place([150, 122, 1, 22], heartWand()),
        }),
      ],
    },
  ],
};
