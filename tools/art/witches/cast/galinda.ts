import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { castle, moonlitClouds, sunburst, type Palette } from '../../drawing/scenery';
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

const PALETTE: Palette = ['#a8307e', '#f578b8', '#ffe6f4'];
const HAIR = '#ffd45e';
const LOOK: Look = {
  face: {
    skin: '#ffdcc4',
    jaw: 'heart',
    nose: 'button',
    eyes: 'wide',
    iris: '#2f8fe0',
    lips: '#ee4a8a',
  },
  build: 'gown',
  dress: '#ff9ccb',
  sleeves: '#fff0f6',
  cuff: 5,
  trim: [
    line(
      'M-42 96q14 14 28 2q14 14 28 0q14 12 28-2M-52 116q18 14 34 3q18 13 36 0q16 11 34-3',
      WHITE,
      3,
    ),
    mirrored(solid(puff(22, 46, 10, 9, 6), '#ffc2e0')),
  ],
  behindHead: solid(puff(0, 2, 39, 36, 11), HAIR),
  overHead: [
    fringe('swept', HAIR),
    solid('M-18-31l-5-17l13 7l10-16l10 16l13-7l-5 17q-18-6-36 0z', '#dff4ff'),
    sparkles('#ee4a8a', [0, -41, 6]),
  ],
};

function starWand(): Drawing {
  return [
    glow(0, 0, 36, WHITE),
    tube('M0 10v76', '#dff4ff', 3),
    solid('M0-24l7 15l17 2l-12 12l3 17l-15-8l-15 8l3-17l-12-12l17-2z', GOLD),
  ];
}

function bubble(x: number, y: number, radius: number): Drawing {
  return place(
    [x, y, radius / 50],
    flat(oval(0, 0, 50), '#c8f0ff', 0.18),
    line(oval(0, 0, 50), '#ffffff', 2.4),
    line('M-42-14q6-20 24-28M-44-5v0', '#ffffff', 3.5),
    line('M44 10q-6 24-28 33', '#7fe6ff', 3),
  );
}

export const GALINDA: Character = {
  name: 'Galinda',
  group: 1,
  description:
    'The popular, pink-loving Good Witch of Wicked. She carries a star wand and travels by bubble.',
  appearance: 'A golden-haired young woman in a tiara and pink gown',
  pictures: [
    {
      scene: 'floats in a huge bubble with a star wand',
      drawing: [
        castle(PALETTE),
        figure(LOOK, {
          at: [96, 66, 0.8],
          mood: 'smile',
          tilt: -6,
          hands: [
            [50, 104],
            [138, 114],
          ],
          holding: place([148, 68, 0.85, 12], starWand()),
        }),
        bubble(100, 100, 93),
      ],
    },
    {
      scene: 'winks among bubbles, waving a star wand',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [120, 84, 1.35],
          mood: 'wink',
          tilt: 9,
          turn: -3,
          hands: [
            [52, 150],
            [150, 196],
          ],
          holding: place([38, 62, 1.2, -9], starWand()),
        }),
        bubble(174, 160, 30),
        bubble(22, 170, 20),
        bubble(180, 24, 16),
      ],
    },
    {
      scene: 'balances a big bubble on one hand, a star wand in the other',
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
          holding: place([24, 100, 0.8, -10], starWand()),
        }),
        flat(oval(156, 88, 40), '#6fd0ff', 0.5),
        bubble(156, 88, 40),
        bubble(150, 24, 14),
      ],
    },
  ],
};
