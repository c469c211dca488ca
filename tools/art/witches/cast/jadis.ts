import { INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { castle, forest, mountains, snowfall, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  oval,
  place,
  puff,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#1f4a86', '#6fb0e0', '#eefcff'];
const HAIR = '#252848';
const LOOK: Look = {
  face: {
    skin: '#f2f6ff',
    jaw: 'long',
    nose: 'straight',
    eyes: 'almond',
    iris: '#38a8ee',
    lips: '#d41838',
    eyeshadow: '#a8d8f8',
  },
  build: 'gown',
  dress: '#d8eeff',
  cuff: 12,
  trim: [
    solid(puff(0, 46, 32, 12, 12), '#ffffff'),
    line('M-12 50v3M0 53v3M12 50v3', INK, 2.5),
    sparkles('#6fb0e0', [0, 92, 10], [-26, 112, 7], [26, 112, 7]),
  ],
  behindHead: tresses('straight', HAIR),
  overHead: [
    fringe('peaked', HAIR),
    solid('M-26-22l-8-30l14 12l4-22l9 18l7-28l7 28l9-18l4 22l14-12l-8 30q-26-10-52 0z', '#a8ecff'),
  ],
};

function lampPost(): Drawing {
  const iron = '#2c2c48';
  return [
    glow(0, 0, 56, '#ffe680'),
    tube('M0 20V150M-16 38h32', iron, 5),
    solid('M-9 150l3-44h12l3 44z', iron),
    solid('M-20-18h40l-8 38h-24z', '#ffe066'),
    flat('M0 14q-12-6 0-24q12 18 0 24z', '#ff8a1f'),
    tube('M-12 21h24', iron, 3),
    solid('M-26-17L0-36L26-17z', iron),
    solid(oval(0, -39, 4), iron),
    flat('M-23-20L0-37L23-20L8-24L0-21L-8-25z', '#ffffff'),
  ];
}

export const JADIS: Character = {
  name: 'Jadis',
  group: 8,
  description:
    'The White Witch of Narnia, the land beyond the wardrobe and the lamp-post. She makes it always winter and never Christmas.',
  appearance: 'A snow-white queen in furs and a crown of icicles',
  pictures: [
    {
      scene: 'glares beside a glowing lamp-post',
      drawing: [
        forest(PALETTE),
        snowfall(),
        figure(LOOK, {
          at: [76, 92, 1.22],
          mood: 'stern',
          turn: 3,
          hands: [
            [56, 196],
            [156, 164],
          ],
          holding: place([160, 62, 1.25], lampPost()),
        }),
      ],
    },
    {
      scene: 'calls down snow by a lamp-post',
      drawing: [
        mountains(PALETTE),
        snowfall(),
        place([42, 52, 1.1], lampPost()),
        figure(LOOK, {
          at: [126, 68, 0.88],
          mood: 'laugh',
          tilt: 8,
          hands: [
            [78, 98],
            [176, 86],
          ],
        }),
        sparkles(WHITE, [182, 66, 13]),
      ],
    },
    {
      scene: 'carries a lamp-post like a sceptre',
      drawing: [
        castle(PALETTE),
        snowfall(),
        figure(LOOK, {
          at: [130, 96, 1.35],
          mood: 'sly',
          turn: -5,
          tilt: -6,
          hands: [
            [66, 168],
            [166, 210],
          ],
          holding: place([42, 70, 1.3, -14], lampPost()),
        }),
      ],
    },
  ],
};
