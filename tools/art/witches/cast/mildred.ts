import { catBody, catHead } from '../../drawing/cat';
import { WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { castle, moonlitClouds, shelves, type Palette } from '../../drawing/scenery';
import { line, mirrored, place, puff, solid, tube, type Drawing } from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#3c3c9c', '#9a9cf4', '#f4f0ff'];
const HAIR = '#8a4a24';
const TABBY = { fur: '#e8a458', eyes: '#4a9a38', striped: true };
const LOOK: Look = {
  face: {
    skin: '#f6c8a0',
    jaw: 'round',
    nose: 'button',
    eyes: 'wide',
    extras: mirrored(line('M15 13v0M19 15v0M21 11v0', HAIR, 1.6)),
  },
  build: 'child',
  dress: '#f4c020',
  cuff: 10,
  stockings: '#d8445c',
  trim: line('M-20 68l7-6l7 6l6-6l6 6l7-6l7 6M-26 86q26 8 52 0', '#d8445c', 3.5),
  behindHead: solid(puff(0, 0, 37, 24, 11), HAIR),
  overHead: [
    fringe('tousled', HAIR),
    place(
      [0, -2, 1, -10],
      tube('M30-25h30', '#39324d', 6),
      solid('M-32-20l3-26q29-8 58 0l3 26z', '#b8c8d8'),
      tube('M-34-20h68', '#dce6f0', 3),
      line('M-21-40l-1 12', WHITE, 3),
    ),
  ],
};

function mendedBroom(): Drawing {
  return [
    place(
      [20, -14, 0.95, -18],
      tube('M-60 0H0', WOOD, 6),
      tube('M0 0l52 38', WOOD, 6),
      solid('M-14-8L4-8l14 10l-8 12L-2 7h-12z', WHITE),
      line('M-7-8l3 15M4-8L0 7'),
      solid('M-54-6Q-72-26-100-22l10 11l-14 6l13 6l-11 11l13 1l-3 10Q-66 22-54 6z', '#f0bb52'),
      line('M-62-4l-24-10M-62 1h-24M-62 5l-20 10', WOOD),
      tube('M-56-7v14', '#d8445c', 4),
    ),
  ];
}

function kitten(mood: 'startled' | 'happy'): Drawing {
  return [place([0, 4, 0.75], catBody(TABBY, 24)), catHead(TABBY, mood)];
}

export const MILDRED: Character = {
  name: 'Mildred',
  group: 11,
  description:
    'The accident-prone pupil of The Worst Witch. Her broom is broken and taped together, and she was given a tabby kitten instead of a black one.',
  appearance: 'A curly-haired girl in a baggy yellow jumper with a saucepan for a helmet',
  pictures: [
    {
      scene: 'wobbles through the sky on a taped broom with a tabby kitten',
      drawing: [
        moonlitClouds(PALETTE),
        place([104, 160], mendedBroom()),
        figure(LOOK, {
          at: [74, 64, 0.98],
          mood: 'gasp',
          tilt: -12,
          turn: 3,
          legs: 'seated',
          hands: [
            [22, 86],
            [116, 118],
          ],
          holding: place([156, 94, 0.85, 10], kitten('startled')),
        }),
      ],
    },
    {
      scene: 'hugs a tabby kitten, her taped broom behind her',
      drawing: [
        castle(PALETTE),
        place([34, 110, 0.95, 100], mendedBroom()),
        figure(LOOK, {
          at: [84, 84, 1.3],
          mood: 'laugh',
          tilt: 8,
          turn: 3,
          hands: [
            [64, 178],
            [134, 184],
          ],
          holding: place([148, 134, 1.1, 8], kitten('happy')),
        }),
      ],
    },
    {
      scene: 'holds up her taped broom while a tabby kitten looks on',
      drawing: [
        shelves(PALETTE, 'bottles'),
        place([44, 88, 1, -8], kitten('startled')),
        figure(LOOK, {
          at: [128, 72, 1.12],
          mood: 'smile',
          tilt: 7,
          turn: -4,
          hands: [
            [84, 166],
            [160, 160],
          ],
          holding: place([104, 176], mendedBroom()),
        }),
      ],
    },
  ],
};
