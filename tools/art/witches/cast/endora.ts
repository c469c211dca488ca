import { GOLD, INK, WHITE } from '../../drawing/colour';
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
  plain,
  puff,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#3c1a78', '#8a55dc', '#ecd4ff'];
const HAIR = '#e4e6f2';
const HAT = '#ffc02e';
const COAT = '#14908c';
const LOOK: Look = {
  face: {
    skin: '#d8a070',
    jaw: 'jowly',
    nose: 'broad',
    eyes: 'almond',
    lips: '#b82858',
    extras: [line('M22 4q10 18 4 34', GOLD, 1.4), tube(oval(12, 2, 10), GOLD, 1.2)],
  },
  build: 'stout',
  dress: COAT,
  cuff: 8,
  trim: [solid(puff(0, 42, 35, 12, 12), '#ff9a8a'), line('M0 66v0M0 80v0M0 94v0', HAT, 6)],
  behindHead: mirrored(solid(puff(31, -2, 14, 19, 8), HAIR)),
  overHead: [
    fringe('curly', HAIR),
    place(
      [0, -27, 1, -12],
      solid('M16-14Q20-44 50-40Q46-16 16-14z', '#ff9a8a'),
      line('M18-15l22-18'),
      solid(oval(0, 0, 50, 9), HAT),
      solid('M-23-2q0-24 23-24T23-2Q0 5-23-2z', HAT),
      plain('M-23-2l1-8q22 6 44 0l1 8Q0 5-23-2z', COAT),
    ),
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
    'The grand, meddling mother-in-law of Bewitched. She pops in uninvited, cocktail glass in hand, to hex her daughter’s mortal husband.',
  appearance: 'A stout, silver-haired lady with a monocle, a feather boa and a yellow hat',
  pictures: [
    {
      scene: 'raises an enormous cocktail glass',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [70, 90, 1.2],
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
