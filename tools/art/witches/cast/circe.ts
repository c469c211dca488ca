import { GOLD, INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { colonnade, seashore, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  line,
  mirrored,
  oval,
  place,
  plain,
  puff,
  row,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#04305c', '#0888b8', '#a8f0f0'];
const HAIR = '#4a2420';
const LOOK: Look = {
  face: {
    skin: '#d99c68',
    jaw: 'oval',
    nose: 'straight',
    eyes: 'almond',
    iris: '#c88a10',
    lips: '#b83040',
  },
  build: 'slim',
  dress: '#ffb428',
  sleeves: '#d99c68',
  cuff: 4,
  trim: [
    solid('M-20 40l10-3Q4 62 18 80l-12 10Q-14 70-20 40z', WHITE),
    line(row([-27, 118], 12, 5, 'v-7h7v4m-7 3h12'), '#8a2c20'),
  ],
  behindHead: [solid(puff(0, 18, 40, 44, 13), HAIR), solid(puff(0, -40, 18, 13, 8), HAIR)],
  overHead: [
    fringe('curly', HAIR),
    mirrored(
      [9, 19, 28].map((x, index) =>
        place(
          [x, -27 + index * index * 3, 1, 35 + index * 22],
          plain('M-8 0q8-9 16 0q-8 9-16 0z', GOLD),
        ),
      ),
    ),
  ],
};

function pig(): Drawing {
  const pink = '#ffa4b4';
  return [
    tube('M36 22c16 0 14-16 7-12s4 12 10 4', pink, 2.5),
    mirrored(solid('M10 36v22h14l3-24z', pink), plain('M10 54h14v6H10z', '#8a4a5c')),
    solid(oval(3, 22, 35, 28), pink),
    mirrored(solid('M10-22Q26-42 38-32Q38-16 27-8z', '#f8809c')),
    solid(oval(0, 0, 31, 26), pink),
    solid(oval(0, 8, 14, 10), '#f8809c'),
    mirrored(
      flat(oval(5, 8, 2.4, 3.6), INK),
      plain(oval(14, -7, 5.5, 6.5), WHITE),
      flat(oval(13, -6, 3), INK),
    ),
    line('M-6 21q6 3 12 0'),
  ];
}

function cup(): Drawing {
  return [
    mirrored(tube('M16-16q14-4 10 4l-12 5', GOLD, 2)),
    solid('M-20-20q0 18 17 20v12l-8 5h22l-8-5V0q17-2 17-20z', GOLD),
    plain(oval(0, -20, 20, 4), '#b8309a'),
    sparkles(WHITE, [-6, -34, 7], [9, -42, 5]),
  ];
}

export const CIRCE: Character = {
  name: 'Circe',
  group: 17,
  description:
    "The island enchantress of Homer's Odyssey, and daughter of the Greek sun god. One sip from her cup turned Odysseus's sailors into pigs.",
  appearance: 'A woman with dark curls, a golden wreath and a saffron robe',
  pictures: [
    {
      scene: 'offers a cup to a puzzled pig',
      drawing: [
        colonnade(PALETTE),
        figure(LOOK, {
          at: [72, 66, 1.15],
          mood: 'sly',
          hands: [
            [40, 160],
            [140, 96],
          ],
          turn: 3,
          tilt: -5,
          holding: place([144, 84], cup()),
        }),
        place([138, 138, 1], pig()),
      ],
    },
    {
      scene: 'laughs on the shore as a pig floats into the air',
      drawing: [
        seashore(PALETTE),
        figure(LOOK, {
          at: [142, 62, 0.85],
          mood: 'laugh',
          hands: [
            [100, 104],
            [176, 106],
          ],
          turn: -3,
          tilt: 8,
          holding: place([176, 96, 0.7], cup()),
        }),
        place([50, 90, 1.1, -18], pig()),
      ],
    },
    {
      scene: 'winks and hugs a pig',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [134, 72, 1.25],
          mood: 'wink',
          hands: [
            [30, 182],
            [116, 180],
          ],
          tilt: -10,
          holding: place([58, 140, 1.2, -8], pig()),
        }),
      ],
    },
  ],
};
