import { INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { moonlitClouds, parlour, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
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

const PALETTE: Palette = ['#d9862a', '#ffcf5a', '#fffbe0'];
const HAIR = '#ffe08a';
const LOOK: Look = {
  face: { skin: '#ffd8c0', jaw: 'round', nose: 'button', eyes: 'wide', iris: '#2f8fe0' },
  build: 'child',
  dress: '#62b4f5',
  sleeves: WHITE,
  stockings: WHITE,
  trim: [
    solid(puff(0, 44, 12, 9, 8), WHITE),
    line(row([-18, 82], 12, 4, 'h0') + row([-12, 68], 12, 3, 'h0'), WHITE, 5),
  ],
  behindHead: mirrored(solid('M24-24C44-52 66-22 52 2Q48-12 28-12z', HAIR)),
  overHead: [
    fringe('tousled', HAIR),
    mirrored(solid(oval(29, -24, 5), '#ff5a8a')),
    line('M0-35q-8-12 4-12', INK, 2),
  ],
};

function teddyBear(): Drawing {
  const fur = '#b8702f';
  const patch = '#f6d29c';
  return [
    glow(0, 4, 62, WHITE),
    mirrored(
      tube('M14 8l17-6', fur, 11),
      solid(oval(18, -37, 9), fur),
      flat(oval(18, -37, 4), patch),
    ),
    solid(oval(0, 19, 20, 23), fur),
    flat(oval(0, 22, 11, 13), patch),
    mirrored(solid(oval(20, 38, 11), fur), flat(oval(21, 38, 5.5), patch)),
    solid(oval(0, -19, 23, 20), fur),
    flat(oval(0, -12, 10, 8), patch),
    line('M-9-23h0M9-23h0M-1-15h2', INK, 5),
    line('M-5-9q5 4 10 0'),
    mirrored(plain('M0 3l12-5v11z', '#e8323c')),
    sparkles('#ff5a8a', [-36, -22, 7], [38, 20, 6], [0, 54, 5]),
  ];
}

export const TABITHA: Character = {
  name: 'Tabitha',
  group: 2,
  description:
    'The little daughter in Bewitched, who has inherited the family gift. When she wants her teddy bear, it floats across the nursery.',
  appearance: 'A toddler with blonde bunches and a spotted blue smock',
  pictures: [
    {
      scene: 'reaches for a floating teddy bear',
      drawing: [
        parlour(PALETTE),
        place([148, 64, 1.05, 16], teddyBear()),
        figure(LOOK, {
          at: [68, 88, 0.9],
          mood: 'gasp',
          turn: 4,
          tilt: -10,
          hands: [
            [32, 146],
            [112, 118],
          ],
        }),
      ],
    },
    {
      scene: 'hugs a big teddy bear',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [84, 72, 1.35],
          mood: 'laugh',
          tilt: 12,
          hands: [
            [106, 172],
            [164, 164],
          ],
          holding: place([138, 148, 1.2, 10], teddyBear()),
        }),
      ],
    },
    {
      scene: 'floats through the clouds with a teddy bear',
      drawing: [
        moonlitClouds(PALETTE),
        place([50, 112, 1.05, -18], teddyBear()),
        figure(LOOK, {
          at: [134, 62, 0.95],
          mood: 'smile',
          turn: -4,
          tilt: -8,
          legs: 'leaping',
          hands: [
            [88, 104],
            [180, 98],
          ],
        }),
      ],
    },
  ],
};
