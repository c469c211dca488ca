import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { forest, moonlitClouds, mountains, type Palette } from '../../drawing/scenery';
import {
  flip,
  line,
  mirrored,
  place,
  plain,
  solid,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#b08858', '#ecd4a4', '#fff0d0'];
const HAIR = '#f8f6f0';
const SKIN = '#e8b888';
const LOOK: Look = {
  face: { skin: SKIN, jaw: 'square', nose: 'broad', eyes: 'beady', wrinkled: true },
  build: 'slim',
  dress: '#34488a',
  cuff: 15,
  trim: [
    line('M-9 38L0 54M9 38L-9 70', WHITE, 4),
    plain('M-15 68h30l2 16h-34z', '#e8702c'),
    place([-12, 106, 0.5], mapleLeaf()),
  ],
  behindHead: [
    solid(
      'M0-42Q44-46 48-4l10 12l-8 2l14 30l-10-2l10 42l-16-10l-2 30l-18-18H-28l-18 18l-2-30l-16 10l10-42l-10 2l14-30l-8-2l10-12Q-44-46 0-42z',
      HAIR,
    ),
    mirrored(line('M36-10q8 30 6 44M46 44l3 18M36 52l2 26', '#b4acc0')),
  ],
  overHead: [fringe('parted', HAIR), place([26, -26, 0.75, 30], mapleLeaf())],
};
const BOY: Look = {
  face: { skin: '#f4a888', jaw: 'round', nose: 'button', eyes: 'wide' },
  build: 'child',
  dress: '#f4a888',
  cuff: 6,
  trim: [solid('M-9 40H9L27 70L0 98L-27 70z', '#e02828'), plain('M0 58l9 11l-9 11l-9-11z', GOLD)],
  behindHead: tresses('bob', '#262038'),
  overHead: fringe('blunt', '#262038'),
};

function mapleLeaf(): Drawing {
  return [
    line('M0 6v14'),
    solid('M0-22l6 14l13-7l-5 14l10 5l-14 3l2 8L0 9l-12 6l2-8l-14-3l10-5l-5-14l13 7z', '#e83c24'),
  ];
}

function axe(): Drawing {
  return [tube('M0 16v-76', WOOD, 4), solid('M-6-56H6l18-10q10 20 0 38L6-40H-6z', '#b8c4d8')];
}

export const YAMAUBA: Character = {
  name: 'Yamauba',
  group: 24,
  description:
    "The wild-haired old woman of Japan's mountains, by turns fearsome and kind. Among the maples she raised Kintarō, the mighty boy with the red bib and the axe.",
  appearance: 'An old woman in a kimono, with a great mane of white hair',
  pictures: [
    {
      scene: 'stands among the peaks with a small boy who carries an axe',
      drawing: [
        mountains(PALETTE),
        figure(LOOK, {
          at: [68, 66, 1.1],
          mood: 'smile',
          hands: [
            [30, 156],
            [118, 144],
          ],
          turn: 3,
          tilt: 5,
        }),
        figure(BOY, {
          at: [142, 112, 0.65],
          mood: 'laugh',
          hands: [
            [116, 152],
            [170, 144],
          ],
          holding: place([170, 144], axe()),
        }),
      ],
    },
    {
      scene: 'cuddles a small boy in a red bib under falling maple leaves',
      drawing: [
        forest(PALETTE),
        figure(LOOK, {
          at: [108, 66, 1.3],
          mood: 'calm',
          hands: [
            [50, 180],
            [120, 182],
          ],
          tilt: -10,
          holding: figure(BOY, {
            at: [76, 128, 0.75],
            mood: 'smile',
            hands: [
              [44, 160],
              [108, 160],
            ],
            tilt: 8,
          }),
        }),
        place([22, 40, 0.9, -30], mapleLeaf()),
        place([176, 170, 1, 30], mapleLeaf()),
      ],
    },
    {
      scene: 'laughs as a small boy leaps with an axe',
      drawing: [
        moonlitClouds(PALETTE),
        figure(LOOK, {
          at: [136, 94, 1.15],
          mood: 'laugh',
          hands: [
            [78, 156],
            [182, 164],
          ],
          turn: -3,
          tilt: 10,
        }),
        figure(BOY, {
          at: [58, 62, 0.66],
          mood: 'wink',
          hands: [
            [28, 84],
            [88, 86],
          ],
          legs: 'leaping',
          holding: place([28, 84, 0.9, -4], flip(axe())),
        }),
        place([30, 170, 1, -20], mapleLeaf()),
        place([160, 22, 0.7, 20], mapleLeaf()),
      ],
    },
  ],
};
