import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { castle, parlour, shelves, type Palette } from '../../drawing/scenery';
import {
  flat,
  flip,
  line,
  mirrored,
  oval,
  place,
  plain,
  row,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#3a2a1c', '#a08050', '#fff0cc'];
const HAIR = '#f6f2fa';
const ROBE = '#2c58c8';
const LOOK: Look = {
  face: {
    skin: '#96603c',
    jaw: 'oval',
    nose: 'broad',
    eyes: 'almond',
    lips: '#7c2440',
    wrinkled: true,
  },
  build: 'broad',
  dress: ROBE,
  cuff: 11,
  trim: [
    plain('M-18 46h36v72h-36z', WHITE),
    flat(
      [46, 70, 94]
        .map((y) => row([-18, y], 24, 2, 'h12v12h-12z') + row([-6, y + 12], 24, 1, 'h12v12h-12z'))
        .join(''),
      INK,
    ),
    tube('M-17 42q17 10 34 0', GOLD, 5),
  ],
  behindHead: mirrored([14, 1, -12].map((y) => solid(oval(33, y, 12, 7.5), HAIR))),
  overHead: [
    fringe('parted', HAIR),
    solid('M-25-22l5-24l-7-4v-16h12v8h9v-8H6v8h9v-8h12v16l-7 4l5 24q-25-7-50 0z', ROBE),
    line('M-20-46h40'),
    plain('M-5-29v-7q5-9 10 0v7z', GOLD),
    tube('M-26-21q26-8 52 0', GOLD, 3),
  ],
};

function chessKnight(): Drawing {
  const stone = '#f6f0e4';
  return [
    solid('M0-44C36-44 38-4 28 30H10z', '#b8b0c4'),
    solid('M-20 32C-20 12-2 6-4-8L-22 0Q-36-2-34-14L-14-36L-12-52L0-42C26-38 26 0 20 32z', stone),
    line('M-11-26h0', INK, 5),
    line('M-28-12h0M-30-5l8-3M16-36l6-4M23-20l8-2M24-2h7', INK, 2),
    solid('M-24 28h50v8l7 8v8h-64v-8l7-8z', stone),
    line('M-24 36h50'),
  ];
}

export const MCGONAGALL: Character = {
  name: 'McGonagall',
  group: 7,
  description:
    'The strict Scottish professor in Harry Potter. She brings a giant chess set to life, knight and all.',
  appearance: 'An elderly teacher in a chequered blue robe and a hat like a castle tower',
  pictures: [
    {
      scene: 'frowns beside a giant chess knight',
      drawing: [
        shelves(PALETTE, 'books'),
        figure(LOOK, {
          at: [68, 88, 1.15],
          mood: 'stern',
          turn: 3,
          hands: [
            [60, 180],
            [116, 170],
          ],
        }),
        place([154, 132, 1.25], chessKnight()),
      ],
    },
    {
      scene: 'wakes a giant chess knight with her wand',
      drawing: [
        parlour(PALETTE),
        place([54, 120, 1.35, -6], flip(chessKnight())),
        figure(LOOK, {
          at: [144, 68, 0.82],
          mood: 'sly',
          turn: -4,
          hands: [
            [106, 96],
            [164, 136],
          ],
          holding: tube('M106 96L88 54', WOOD, 2.5),
        }),
        sparkles(GOLD, [84, 44, 14], [62, 32, 7]),
      ],
    },
    {
      scene: 'holds up a chess knight outside a castle',
      drawing: [
        castle(PALETTE),
        figure(LOOK, {
          at: [126, 94, 1.3],
          mood: 'smile',
          turn: -4,
          tilt: 7,
          hands: [
            [50, 182],
            [160, 210],
          ],
          holding: place([44, 126, 1, -6], flip(chessKnight())),
        }),
      ],
    },
  ],
};
