import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { parlour, rooftops, sunburst, type Palette } from '../../drawing/scenery';
import {
  flip,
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

const PALETTE: Palette = ['#0f6a78', '#3cc4c0', '#f0ffe6'];
const HAIR = '#f2c257';
const LOOK: Look = {
  face: {
    skin: '#ffd8bc',
    jaw: 'oval',
    nose: 'button',
    eyes: 'almond',
    iris: '#2c9a78',
    lips: '#f0605a',
    extras: sparkles('#ff9d1f', [7, 11, 5]),
  },
  build: 'slim',
  dress: '#ff7a5c',
  cuff: 5,
  trim: [
    solid('M-10 56h20l2 22q12 14 14 34q-26 10-52 0q2-20 14-34z', WHITE),
    line('M-13 78h26'),
    line('M-10 42q10 10 20 0', WHITE, 3.5),
  ],
  behindHead: tresses('flicked', HAIR),
  overHead: fringe('swept', HAIR),
};

function vacuumCleaner(): Drawing {
  return [
    tube('M0 34V-52q0-10 12-10', '#d8e4ee', 4),
    solid('M-2-44C-36-44-32 14-8 26h6z', '#ffd84a'),
    line('M-22-24h18M-23-12h19M-20 0h16', '#e8562a', 2.5),
    solid('M-20 44q0-22 20-22q28 0 36 22z', '#e03448'),
    tube('M-22 45h60', '#d8e4ee', 4),
    solid(oval(-14, 44, 8), '#4a4460'),
    plain(oval(16, 33, 4), GOLD),
    sparkles(WHITE, [24, -30, 9], [34, 6, 6], [-34, 30, 6]),
  ];
}

export const SAMANTHA: Character = {
  name: 'Samantha',
  group: 2,
  description:
    'The suburban housewife of Bewitched, who promised to give up magic. One twitch of her nose and the vacuum cleaner runs itself.',
  appearance: 'A woman with flicked blonde hair, an apron and a sparkle on her nose',
  pictures: [
    {
      scene: 'winks as a vacuum cleaner works by itself',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [66, 68, 1.2],
          mood: 'wink',
          turn: 4,
          tilt: -6,
          hands: [
            [46, 168],
            [108, 134],
          ],
        }),
        place([154, 124, 1.15, 10], vacuumCleaner()),
      ],
    },
    {
      scene: 'rides a vacuum cleaner over the rooftops',
      drawing: [
        rooftops(PALETTE),
        figure(LOOK, {
          at: [104, 46, 0.85],
          mood: 'laugh',
          turn: 3,
          tilt: 8,
          legs: 'seated',
          hands: [
            [56, 70],
            [146, 112],
          ],
          holding: place([94, 124, 1.3, 76], flip(vacuumCleaner())),
        }),
      ],
    },
    {
      scene: 'is startled by a flying vacuum cleaner',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [134, 96, 1.35],
          mood: 'gasp',
          turn: -5,
          tilt: 8,
          hands: [
            [104, 152],
            [166, 154],
          ],
        }),
        place([46, 92, 1.1, -14], vacuumCleaner()),
      ],
    },
  ],
};
