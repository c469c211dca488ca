import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { colonnade, forest, moonlitClouds, type Palette } from '../../drawing/scenery';
import { flat, glow, line, oval, place, solid, sparkles, type Drawing } from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#020818', '#0c2468', '#4c8ce0'];
const HAIR = '#b8b4f0';
const LOOK: Look = {
  face: {
    skin: '#b87c58',
    jaw: 'oval',
    nose: 'straight',
    eyes: 'almond',
    iris: '#d8a020',
    lips: '#68204c',
  },
  build: 'slim',
  dress: '#34309a',
  trim: [
    sparkles(WHITE, [-14, 104, 5], [12, 94, 4], [18, 114, 5]),
    line(`${oval(0, 54, 4.5)}M0 59v18h6m-6-6h5`, GOLD, 2.6),
  ],
  behindHead: tresses('straight', HAIR),
  overHead: [
    fringe('peaked', HAIR),
    glow(0, -42, 34, WHITE),
    solid('M-20-60C-36-18 36-18 20-60C20-34-20-34-20-60z', '#fff4c0'),
  ],
};

function torch(): Drawing {
  return [
    glow(0, -52, 46, '#ffa030'),
    solid('M-3 28L-8-28H8L3 28z', WOOD),
    solid('M0-32C-26-34-18-56-12-64l4 8Q-10-74 4-84Q2-70 13-62C22-48 18-34 0-32z', '#ff7a20'),
    flat('M0-34C-14-38-6-50 1-60C8-50 14-38 0-34z', '#fff080'),
    solid('M-15-36h30l-7 13h-16z', GOLD),
  ];
}

export const HECATE: Character = {
  name: 'Hecate',
  group: 21,
  description:
    'The ancient Greek goddess of magic, the moon and crossroads. She keeps the keys of the underworld and lights the night with twin torches.',
  appearance: 'A woman in a starry robe with a crescent crown',
  pictures: [
    {
      scene: 'holds up two blazing torches between columns',
      drawing: [
        colonnade(PALETTE),
        figure(LOOK, {
          at: [100, 80, 1.2],
          mood: 'stern',
          hands: [
            [36, 138],
            [164, 138],
          ],
          holding: [place([34, 134, 1.25], torch()), place([166, 134, 1.25], torch())],
        }),
      ],
    },
    {
      scene: 'strides over a crossroads with two torches',
      drawing: [
        forest(PALETTE),
        line('M0 164l200 36M200 164L0 200', '#8c88d0', 12),
        figure(LOOK, {
          at: [100, 60, 0.85],
          mood: 'smile',
          hands: [
            [52, 96],
            [148, 122],
          ],
          turn: 4,
          legs: 'leaping',
          holding: [place([50, 94, 1, -16], torch()), place([150, 120, 1, 20], torch())],
        }),
      ],
    },
    {
      scene: 'shows three faces under the moon, between two torches',
      drawing: [
        moonlitClouds(PALETTE),
        figure(LOOK, {
          at: [60, 84, 0.9],
          mood: 'sly',
          hands: [
            [50, 170],
            [90, 170],
          ],
          turn: -6,
          tilt: -12,
        }),
        figure(LOOK, {
          at: [140, 84, 0.9],
          mood: 'smile',
          hands: [
            [110, 170],
            [150, 170],
          ],
          turn: 6,
          tilt: 12,
        }),
        figure(LOOK, {
          at: [100, 86, 1.1],
          mood: 'calm',
          hands: [
            [44, 178],
            [156, 178],
          ],
          holding: [place([42, 178, 0.95, -20], torch()), place([158, 178, 0.95, 20], torch())],
        }),
      ],
    },
  ],
};
