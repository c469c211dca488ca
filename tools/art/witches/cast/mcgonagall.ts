import { GOLD, INK, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, pointedHat } from '../../drawing/hair';
import { castle, parlour, shelves, type Palette } from '../../drawing/scenery';
import { flip, line, oval, place, solid, sparkles, tube, type Drawing } from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#3a2a1c', '#a08050', '#fff0cc'];
const HAIR = '#8a8698';
const ROBE = '#17734a';
const LOOK: Look = {
  face: {
    skin: '#f6d4bc',
    jaw: 'long',
    nose: 'straight',
    eyes: 'beady',
    iris: '#2c7a58',
    wrinkled: true,
    extras: line('M-21-5h18v14h-18zM3-5h18v14H3zM-3 0h6'),
  },
  build: 'slim',
  dress: ROBE,
  cuff: 12,
  cape: solid('M-16 38Q-44 60-48 130h96Q44 60 16 38z', '#0f5038'),
  trim: [
    tube('M-12 44L20 100', '#c8323c', 11),
    line('M-12 44L20 100M-13 55l10-6M-6 67l10-6M1 79l10-6M8 91l10-6', '#ffd98a', 1.5),
  ],
  behindHead: solid(oval(-26, 16, 13), HAIR),
  overHead: [
    fringe('parted', HAIR),
    pointedHat(ROBE, '#c8323c'),
    solid('M-18-32Q-46-40-46-68Q-22-60-18-32z', '#f0bb52'),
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
    'The strict Scottish professor in Harry Potter, in square spectacles and tartan. She brings giant chess pieces to life.',
  appearance: 'An elderly teacher in square glasses, green robes and a tartan sash',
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
