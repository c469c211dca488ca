import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { parlour, rooftops, sunburst, type Palette } from '../../drawing/scenery';
import {
  glow,
  line,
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

const PALETTE: Palette = ['#1f3a9a', '#4f86f0', '#dff0ff'];
const HAIR = '#fff0b8';
const LOOK: Look = {
  face: {
    skin: '#ffd4b8',
    jaw: 'heart',
    nose: 'button',
    eyes: 'wide',
    iris: '#8a5a2a',
    lips: '#e8484f',
    extras: line('M-18 12h0M-14 14h0M14 14h0M18 12h0', WOOD),
  },
  build: 'slim',
  dress: '#e8323c',
  cuff: 5,
  stockings: INK,
  trim: [
    plain('M-13 78h26q17 22 23 44q-36 10-72 0q6-22 23-44z', '#302742'),
    line('M-16 58h32M-14 67h28', WHITE, 3),
  ],
  behindHead: tresses('bob', HAIR),
  overHead: [fringe('swept', HAIR), tube('M-28-16C-20-40 20-40 28-16', '#302742', 3.5)],
};

function birthdayCake(): Drawing {
  return [
    glow(0, -34, 44, '#fff3a0'),
    solid(oval(0, 34, 46, 7), WHITE),
    solid('M-36 4h72v26q-36 9-72 0z', '#ff86b8'),
    plain(`M-36 2v8${'q6 11 12 0'.repeat(6)}v-8z`, WHITE),
    solid('M-24-18h48V2q-24 5-48 0z', '#ff86b8'),
    plain(`M-24-20v6${'q6 10 12 0'.repeat(4)}v-6z`, WHITE),
    tube(row([-16, -22], 16, 3, 'v-12'), '#5fe0d0', 3),
    plain(row([-16, -37], 16, 3, 'q-9-4 0-15q9 11 0 15z'), GOLD),
    line(row([-26, 25], 13, 5, 'h0'), '#a8307e', 4),
  ];
}

export const SABRINA: Character = {
  name: 'Sabrina',
  group: 4,
  description:
    'The Teenage Witch, who lives with two aunts and a talking cat. Her powers arrived with her sixteenth birthday cake.',
  appearance: 'A teenager with a pale blonde bob, a hairband and a red jumper',
  pictures: [
    {
      scene: 'holds a birthday cake with lit candles',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [78, 62, 1.25],
          mood: 'laugh',
          tilt: -8,
          turn: 3,
          hands: [
            [88, 184],
            [174, 186],
          ],
          holding: place([134, 150, 1.1], birthdayCake()),
        }),
      ],
    },
    {
      scene: 'makes a birthday cake float',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [138, 88, 1.25],
          mood: 'wink',
          tilt: 7,
          turn: -4,
          hands: [
            [72, 146],
            [164, 190],
          ],
        }),
        place([50, 78, 1.02, -12], birthdayCake()),
        sparkles(GOLD, [52, 136, 10], [34, 152, 6]),
      ],
    },
    {
      scene: 'drifts above the town with a birthday cake',
      drawing: [
        rooftops(PALETTE),
        figure(LOOK, {
          at: [68, 50, 0.92],
          mood: 'gasp',
          tilt: -10,
          turn: 4,
          legs: 'leaping',
          hands: [
            [20, 80],
            [112, 110],
          ],
        }),
        place([148, 108, 1.05, 12], birthdayCake()),
      ],
    },
  ],
};
