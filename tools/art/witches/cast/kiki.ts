import { WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { moonlitClouds, rooftops, seashore, type Palette } from '../../drawing/scenery';
import {
  line,
  mirrored,
  oval,
  place,
  plain,
  solid,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';
import { broom } from '../broom';

const PALETTE: Palette = ['#1670b8', '#56bdf2', '#f2fdff'];
const HAIR = '#4a2c26';
const LOOK: Look = {
  face: { skin: '#ffd9b8', jaw: 'round', nose: 'button', eyes: 'wide' },
  build: 'child',
  dress: '#34305c',
  cuff: 9,
  trim: [tube('M-12 40L18 78', '#e8a03a', 3), solid('M10 74h22v17H10z', '#e8a03a')],
  behindHead: solid('M-18-28C-50-44-54-8-74-14Q-62 14-30-4z', HAIR),
  overHead: [
    fringe('tousled', HAIR),
    place(
      [-26, -26, 1, -44],
      mirrored(solid('M0 0l15-9v18z', '#e8323c')),
      solid(oval(0, 0, 4), '#e8323c'),
    ),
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
  return line('M150 22q8-8 14 2q6-10 14-4M166 62q6-6 10 2q5-8 11-3', '#ffffff', 3);
}

export const KIKI: Character = {
  name: 'Kiki',
  group: 5,
  description:
    'A thirteen-year-old witch who moves to a seaside town and starts a delivery service, flying parcels about on her broom.',
  appearance: 'A girl with a ribboned ponytail, a dark dress and a satchel',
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
