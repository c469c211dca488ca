import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { moonlitClouds, rooftops, seashore, type Palette } from '../../drawing/scenery';
import {
  line,
  mirrored,
  oval,
  place,
  plain,
  puff,
  solid,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';
import { broom } from '../broom';

const PALETTE: Palette = ['#1670b8', '#56bdf2', '#f2fdff'];
const HAIR = '#ffd86a';
const JACKET = '#f47a20';
const CAP = '#1c8c6c';
const LOOK: Look = {
  face: { skin: '#e8b084', jaw: 'round', nose: 'button', eyes: 'wide', iris: '#2c7a68' },
  build: 'child',
  dress: JACKET,
  cuff: 6,
  stockings: CAP,
  cape: [
    solid('M-8 32Q-30 38-44 22T-74 14l6 8l-8 6Q-58 26-48 38T-8 44z', WHITE),
    line('M-58 17l-4 10M-48 22l-6 9', CAP, 3),
  ],
  trim: [
    line('M0 46v49'),
    mirrored(plain('M8 72h13l2 12H8z', WHITE)),
    solid(puff(0, 39, 20, 7, 9), WHITE),
  ],
  behindHead: mirrored(solid(puff(28, 24, 9, 8, 6), HAIR)),
  overHead: [
    fringe('tousled', HAIR),
    solid('M-25 16q-9 4-9-8C-42-54 42-54 34 8q0 12-9 8v-26q-25-20-50 0z', CAP),
    tube('M-30-21q30-12 60 0', '#7a4524', 3),
    mirrored(solid(oval(12, -28, 10.5, 9), GOLD), plain(oval(12, -28, 6.5, 5.5), '#c8f4ff')),
  ],
};

function parcel(): Drawing {
  return [
    solid('M-32-18l12-12h54l-10 12z', '#f6d29c'),
    solid('M24-18l10-12v46L24 30z', '#b8803f'),
    solid('M-32-18h56v48h-56z', '#e6b068'),
    line('M-32 6h56l10-12M-4 30v-48l10-12M2-25c-26-22-20 8 0 0c20-26 28 2 0 0', '#d42040', 3),
    plain('M5-12h13v12H5z', '#5fd0c0'),
    plain('M-27 13h17v11h-17z', WHITE),
  ];
}

function gulls(): Drawing {
  return line('M160 22q8-8 14 2q6-10 14-4M166 62q6-6 10 2q5-8 11-3', '#ffffff', 3);
}

export const KIKI: Character = {
  name: 'Kiki',
  group: 5,
  description:
    'A thirteen-year-old witch who moves to a seaside town and starts a delivery service, flying each parcel by broom.',
  appearance: 'A girl in an orange flying jacket, goggles and a green cap',
  pictures: [
    {
      scene: 'flies a parcel over the sea on a broom',
      drawing: [
        seashore(PALETTE),
        gulls(),
        place([100, 134, 1, -12], broom()),
        line('M158 122v20'),
        figure(LOOK, {
          at: [88, 56, 0.92],
          mood: 'laugh',
          turn: 4,
          tilt: -6,
          legs: 'seated',
          hands: [
            [46, 96],
            [126, 126],
          ],
        }),
        place([158, 160, 0.98, 8], parcel()),
      ],
    },
    {
      scene: 'holds out a big parcel tied with string',
      drawing: [
        rooftops(PALETTE),
        place([166, 130, 1, 100], broom()),
        figure(LOOK, {
          at: [92, 66, 1.3],
          mood: 'smile',
          tilt: 6,
          hands: [
            [52, 170],
            [138, 166],
          ],
          holding: place([94, 164, 1.25, -4], parcel()),
        }),
      ],
    },
    {
      scene: 'leaps to catch a falling parcel',
      drawing: [
        moonlitClouds(PALETTE),
        place([96, 180, 0.9, 6], broom()),
        figure(LOOK, {
          at: [74, 70, 0.95],
          mood: 'gasp',
          turn: 5,
          tilt: -12,
          legs: 'leaping',
          hands: [
            [30, 118],
            [126, 104],
          ],
          holding: place([154, 70, 1.1, 18], parcel()),
        }),
      ],
    },
  ],
};
