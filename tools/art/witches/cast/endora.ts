import { darken, GOLD, INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { parlour, rooftops, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  puff,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#3c1a78', '#8a55dc', '#ecd4ff'];
const HAIR = '#e8562a';
const LOOK: Look = {
  face: {
    skin: '#fbd2b4',
    jaw: 'long',
    nose: 'straight',
    eyes: 'almond',
    iris: '#2c9a78',
    lips: '#d42040',
    eyeshadow: '#38bde8',
    wrinkled: true,
  },
  build: 'gown',
  dress: '#7a36b8',
  sleeves: '#8fd44a',
  cuff: 16,
  cape: mirrored(solid('M0 50L24 48L46 14Q20 16 0 34z', '#8fd44a')),
  trim: [line('M-13 42q13 34 26 0', GOLD, 2.5), solid(oval(0, 62, 6), '#38bde8')],
  behindHead: solid(puff(0, -28, 34, 30, 10), HAIR),
  overHead: [
    fringe('curly', HAIR),
    line('M-14-44q8-12 16-2q-2 6-7 3M12-48q9 0 10 8', darken(HAIR, 0.4)),
    mirrored(tube(oval(28, 19, 5, 7), GOLD, 1.5)),
  ],
};

function cocktail(): Drawing {
  return [
    glow(0, -16, 46, WHITE),
    tube('M0 4v34m-14 2h28', '#e6f8ff', 3),
    solid('M-34-32h68L0 8z', '#e6f8ff'),
    flat('M-25-24h50L0 4z', '#5fe0a0'),
    line('M-4-10l24-38', INK, 2),
    solid(oval(2, -19, 7), '#e8323c'),
    sparkles(WHITE, [-16, -44, 8], [32, -48, 5]),
  ];
}

export const ENDORA: Character = {
  name: 'Endora',
  group: 2,
  description:
    'The grand, flame-haired mother-in-law of Bewitched. She pops in uninvited, cocktail glass in hand, to hex her daughter’s mortal husband.',
  appearance: 'An older lady with piled red curls, blue eyeshadow and flowing sleeves',
  pictures: [
    {
      scene: 'raises an enormous cocktail glass',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [76, 86, 1.25],
          mood: 'sly',
          turn: 4,
          tilt: -7,
          hands: [
            [50, 196],
            [156, 150],
          ],
          holding: place([158, 120, 1.15], cocktail()),
        }),
      ],
    },
    {
      scene: 'lounges on a cloud with a cocktail glass',
      drawing: [
        rooftops(PALETTE),
        place(
          [-16, 28, 1, -14],
          figure(LOOK, {
            at: [78, 62, 0.88],
            mood: 'calm',
            tilt: 6,
            hands: [
              [34, 128],
              [140, 118],
            ],
            holding: place([146, 96, 1, 14], cocktail()),
          }),
        ),
        solid(puff(104, 180, 76, 17, 13), '#f6ecff'),
      ],
    },
    {
      scene: 'appears in a puff of smoke beside a cocktail glass',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [120, 76, 1.05],
          mood: 'laugh',
          tilt: 10,
          turn: -3,
          hands: [
            [50, 134],
            [180, 98],
          ],
          holding: place([44, 104, 1.1, -10], cocktail()),
        }),
        solid(puff(120, 198, 70, 20, 11), '#c8f29a'),
      ],
    },
  ],
};
