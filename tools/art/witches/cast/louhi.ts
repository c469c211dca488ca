import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { plait } from '../../drawing/hair';
import { mountains, seashore, snowfall, sunburst, type Palette } from '../../drawing/scenery';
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

const PALETTE: Palette = ['#04182a', '#0c4a5c', '#48c8b0'];
const FEATHER = '#9a6a40';
const LOOK: Look = {
  face: {
    skin: '#f0d4c0',
    jaw: 'square',
    nose: 'straight',
    eyes: 'almond',
    iris: '#3a98d0',
    wrinkled: true,
  },
  build: 'slim',
  dress: '#a82838',
  cape: mirrored(
    solid(
      'M14 48Q44 36 58-4Q70-24 92-32Q94-10 84 2l12-2q-2 18-16 26l12 2q-8 16-24 18l8 8q-12 12-28 8l2 12q-18 4-36-6z',
      FEATHER,
    ),
    line('M84 2L62 16M80 26L54 34M68 46H44M48 62l-16-6', '#f0d8b0', 2),
  ),
  trim: [solid(puff(0, 42, 24, 8, 10), '#e4e0e8'), plain(oval(-9, 60, 5) + oval(9, 60, 5), GOLD)],
  overHead: [
    mirrored(place([28, 4], plait(WHITE, '#3a98d0'))),
    solid('M-25-26l-2-26q27-10 54 0l-2 26z', '#a82838'),
    line(`M-22-41${'l5.5-6l5.5 6'.repeat(4)}`, GOLD, 2.2),
    solid(puff(0, -25, 32, 8, 12), '#e4e0e8'),
  ],
};

function aurora(): Drawing {
  return [
    flat('M0 60Q50 0 100 36T200 20V0Q150 44 104 10T0 24z', '#60ffb0', 0.5),
    flat('M0 92Q50 34 100 62T200 48V30Q150 76 104 44T0 68z', '#d080ff', 0.4),
  ];
}

/** The mill with the many-coloured lid. */
function sampo(): Drawing {
  return [
    glow(0, 0, 56, GOLD),
    tube('M0-26v-12h18v-8', GOLD, 3),
    solid('M-26-6h52l-4 30l8 8h-60l8-8z', GOLD),
    solid('M-32-6Q-28-30 0-30T32-6z', '#3a78e0'),
    plain('M-15-6Q-14-26 0-30Q14-26 15-6z', '#e83858'),
    sparkles(WHITE, [0, -15, 7], [-22, -13, 4], [22, -13, 4]),
    plain(oval(0, 12, 9), '#b87818'),
    line('M-6 12H6M0 6v12', WHITE),
    mirrored(
      tube('M26 8l11 4', GOLD, 5),
      plain(oval(42, 22, 4.5) + oval(39, 33, 4.5) + oval(49, 35, 4.5), '#ffe680'),
    ),
  ];
}

export const LOUHI: Character = {
  name: 'Louhi',
  group: 25,
  description:
    "The mighty Mistress of the North in Finland's Kalevala. She turns into a giant eagle to fight for the Sampo, a magic mill that grinds out grain, salt and gold.",
  appearance: 'An old woman with eagle wings, a fur hat and white plaits',
  pictures: [
    {
      scene: 'guards a golden mill under the northern lights',
      drawing: [
        mountains(PALETTE),
        aurora(),
        snowfall(),
        figure(LOOK, {
          at: [100, 64, 1.02],
          mood: 'stern',
          hands: [
            [62, 150],
            [138, 150],
          ],
          holding: place([100, 158, 1.15], sampo()),
        }),
      ],
    },
    {
      scene: 'swoops over the sea after a golden mill',
      drawing: [
        seashore(PALETTE),
        aurora(),
        place(
          [8, 26, 1, -14],
          figure(LOOK, {
            at: [100, 60, 0.82],
            mood: 'gasp',
            hands: [
              [50, 112],
              [140, 104],
            ],
            turn: -4,
            legs: 'leaping',
          }),
        ),
        place([50, 158, 0.95, -14], sampo()),
      ],
    },
    {
      scene: 'laughs as a golden mill pours out coins',
      drawing: [
        sunburst(PALETTE),
        snowfall(),
        figure(LOOK, {
          at: [70, 80, 1.25],
          mood: 'laugh',
          hands: [
            [36, 176],
            [132, 178],
          ],
          turn: 3,
          tilt: -8,
          holding: place([144, 138, 1.15, 6], sampo()),
        }),
      ],
    },
  ],
};
