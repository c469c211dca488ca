import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { castle, seashore, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  oval,
  place,
  plain,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#5e0808', '#f0301c', '#ffc47a'];
const HAIR = '#3a2030';
const RAYS = [-90, -60, -30, 0, 30, 60, 90].map((angle) =>
  place([0, -4, 1, angle], solid('M-10-36L0-62l10 26z', GOLD)),
);
const LOOK: Look = {
  face: {
    skin: '#dca074',
    jaw: 'oval',
    nose: 'straight',
    eyes: 'almond',
    iris: '#d07a10',
    lips: '#8c1c34',
    eyeshadow: '#f0b040',
  },
  build: 'slim',
  dress: '#3c3446',
  sleeves: '#fff0d4',
  cuff: 15,
  trim: [solid('M-22 42L0 50l22-8l-6 18L0 70l-16-10z', GOLD), line('M0 74v48', GOLD, 5)],
  behindHead: [RAYS, solid('M-34-10C-32-52 32-52 34-10L46 60H-46z', '#fff0d4')],
  overHead: [fringe('parted', HAIR), tube('M-27-18q27-12 54 0', GOLD, 2.5)],
};

function brazier(): Drawing {
  return [
    glow(0, -28, 48, '#ffd060'),
    solid('M-8 16q4 20-18 28v8h52v-8q-22-8-18-28z', GOLD),
    solid('M-28-2Q-44-26-28-48q2 14 10 16Q-22-62 4-82Q0-58 18-44q6-6 6-16Q48-28 28-2z', '#ff9a1c'),
    flat('M-18-2Q-28-20-12-30Q-8-44 0-52Q4-36 14-30Q30-18 18-2z', '#fff3a8'),
    plain('M-13-21q13-14 26 0q-13 12-26 0z', WHITE),
    flat(oval(0, -22, 5), '#8c1c34'),
    solid('M-38-4h76Q32 22 0 22T-38-4z', GOLD),
    tube('M-38-4h76', '#3c3446', 4),
    sparkles('#8c1c34', [0, 11, 8], [-18, 8, 5], [18, 8, 5]),
  ];
}

export const MELISANDRE: Character = {
  name: 'Melisandre',
  group: 10,
  description:
    'The priestess of the Lord of Light in Game of Thrones. She gazes into a brazier’s flames to see the future, and tells kings what she finds.',
  appearance: 'A priestess in charcoal and gold robes with a halo of golden rays',
  pictures: [
    {
      scene: 'gazes at an eye in the flames of a brazier',
      drawing: [
        castle(PALETTE),
        figure(LOOK, {
          at: [70, 82, 1.15],
          mood: 'stern',
          tilt: 4,
          turn: 5,
          hands: [
            [40, 196],
            [112, 170],
          ],
          holding: place([154, 152, 1.15], brazier()),
        }),
      ],
    },
    {
      scene: 'raises her arms behind a blazing brazier',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [100, 60, 0.9],
          mood: 'calm',
          tilt: 0,
          turn: 0,
          hands: [
            [34, 90],
            [166, 90],
          ],
          holding: place([100, 178, 0.98], brazier()),
        }),
      ],
    },
    {
      scene: 'tends a blazing brazier on the shore',
      drawing: [
        seashore(PALETTE),
        figure(LOOK, {
          at: [142, 66, 0.85],
          mood: 'smile',
          tilt: -8,
          turn: -4,
          hands: [
            [96, 116],
            [182, 126],
          ],
          holding: place([52, 134, 1.2], brazier()),
        }),
      ],
    },
  ],
};
