import { WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { castle, moonlitClouds, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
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

const PALETTE: Palette = ['#a8307e', '#f578b8', '#ffe6f4'];
const HAIR = '#38c8d0';
const COAT = '#ffd83a';
const LOOK: Look = {
  face: { skin: '#8e5636', jaw: 'round', nose: 'button', eyes: 'wide', lips: '#e0407a' },
  build: 'child',
  dress: COAT,
  cuff: 9,
  stockings: WHITE,
  trim: [
    flat(
      oval(-15, 82, 4.5) +
        oval(2, 87, 4.5) +
        oval(18, 80, 4.5) +
        oval(-6, 68, 4) +
        oval(10, 64, 3.5),
      '#1a8ca8',
    ),
    place([0, 43], mirrored(solid('M0 0l15-7v16z', WHITE)), plain(oval(0, 0, 3.5), HAIR)),
  ],
  behindHead: [
    solid(puff(0, -52, 15, 13, 7), HAIR),
    solid(puff(0, -22, 37, 26, 11), HAIR),
    mirrored(line('M8-40q8-6 12 2M29-26q7 2 4 9', '#e6faff', 2)),
  ],
  overHead: [fringe('curly', HAIR), mirrored(solid(oval(30, 17, 6), '#e6faff'))],
};

function blowingHoop(): Drawing {
  return [
    tube('M0 18v58', HAIR, 3),
    tube(oval(0, 6, 11), HAIR, 3),
    bubble(-2, -13, 19),
    bubble(10, -42, 8),
  ];
}

function bubble(x: number, y: number, radius: number): Drawing {
  return place(
    [x, y, radius / 50],
    flat(oval(0, 0, 50), '#a8e8ff', radius > 50 ? 0.18 : 0.6),
    line(oval(0, 0, 50), '#ffffff', 2.4),
    line('M-42-14q6-20 24-28M-44-5v0', '#ffffff', 3.5),
    line('M44 10q-6 24-28 33', '#7fe6ff', 3),
  );
}

export const GALINDA: Character = {
  name: 'Galinda',
  group: 1,
  description:
    'The popular, ever-cheerful Good Witch of Wicked. Why walk, when she can travel by bubble?',
  appearance: 'A young woman with a froth of turquoise curls and a spotted yellow coat',
  pictures: [
    {
      scene: 'floats in a huge bubble with a hoop on a stick',
      drawing: [
        castle(PALETTE),
        figure(LOOK, {
          at: [94, 80, 0.86],
          mood: 'smile',
          tilt: -6,
          hands: [
            [48, 116],
            [138, 122],
          ],
          holding: place([146, 82, 0.8, 12], blowingHoop()),
        }),
        bubble(100, 100, 93),
      ],
    },
    {
      scene: 'winks and blows bubble after bubble from a hoop',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [116, 94, 1.25],
          mood: 'wink',
          tilt: 9,
          turn: -3,
          hands: [
            [52, 150],
            [150, 196],
          ],
          holding: place([39, 70, 1.2, -9], blowingHoop()),
        }),
        bubble(180, 140, 26),
        bubble(22, 170, 20),
        bubble(180, 24, 16),
      ],
    },
    {
      scene: 'balances a big bubble on one hand, a hoop in the other',
      drawing: [
        moonlitClouds(PALETTE),
        figure(LOOK, {
          at: [80, 76, 1],
          mood: 'laugh',
          tilt: -9,
          turn: 4,
          hands: [
            [32, 146],
            [146, 134],
          ],
          holding: place([24, 100, 0.8, -10], blowingHoop()),
        }),
        bubble(156, 88, 40),
        bubble(150, 24, 14),
      ],
    },
  ],
};
