import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { moonlitClouds, mountains, seashore, type Palette } from '../../drawing/scenery';
import {
  flat,
  flip,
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

const PALETTE: Palette = ['#1c6a5c', '#62b89c', '#d4f4dc'];
const HAIR = '#262038';
const JADE = '#2aa888';
const LOOK: Look = {
  face: { skin: '#f8dcbc', jaw: 'oval', nose: 'button', eyes: 'almond', lips: '#d8384c' },
  build: 'slim',
  dress: '#f8f8ff',
  cuff: 16,
  trim: [
    line('M-9 38L0 54M9 38L-10 70', JADE, 3.5),
    plain('M-14 70h28v10h-28zM-3 80l-5 36h8l4-36z', JADE),
  ],
  behindHead: [tresses('straight', HAIR), mirrored(tube('M3-34C-2-62 32-62 16-32', HAIR, 8))],
  overHead: [
    fringe('parted', HAIR),
    tube('M-34-30L34-34', GOLD, 2),
    line('M34-33v20', GOLD),
    plain(oval(34, -11, 3.5), JADE),
    plain(puff(-22, -28, 7, 7, 5), '#ffb4cc'),
    plain(oval(0, -34, 5), WHITE),
  ],
};

function snake(): Drawing {
  const body = 'M0 0C34 22-26 44-16 70S38 96 28 76S-30 96-34 100';
  return [
    tube(body, '#ffffff', 16),
    `<g stroke-dasharray="0 9">${line(body, '#a8d8d0', 5)}</g>`,
    line('M-22 2l-11 4l-4-3m4 3l-2 5', '#e03048', 2),
    solid('M-25-2C-22-20 16-26 17-4S-24 14-25-2z', '#ffffff'),
    plain(oval(-4, -8, 4.5, 5), JADE),
    flat(oval(-4.5, -8, 2, 3.4), INK),
    line('M-22 1q10 5 18 1'),
    flat(oval(4, 1, 4, 2.6), '#ffb4cc'),
  ];
}

function umbrella(): Drawing {
  return [
    tube('M0-4v96', WOOD, 2.5),
    solid('M-58 22Q-36-6 0-8Q36-6 58 22Q0 32-58 22z', '#f0604c'),
    line('M0-8L-38 24M0-8L-14 26M0-8L14 26M0-8L38 24', '#ffd8a8', 1.4),
  ];
}

export const BAI_SUZHEN: Character = {
  name: 'Bai Suzhen',
  group: 20,
  description:
    "The kind heroine of China's Legend of the White Snake. A snake spirit in human form, she finds love under a borrowed umbrella at West Lake and becomes a healer.",
  appearance: 'A lady in flowing white robes with looped black hair',
  pictures: [
    {
      scene: 'smiles beside a great white snake',
      drawing: [
        mountains(PALETTE),
        figure(LOOK, {
          at: [66, 78, 1.2],
          mood: 'smile',
          hands: [
            [60, 164],
            [110, 152],
          ],
          turn: 3,
          tilt: 5,
        }),
        place([154, 62, 1.25], snake()),
      ],
    },
    {
      scene: 'strolls by a lake with an umbrella and a white snake',
      drawing: [
        seashore(PALETTE),
        place([116, 16, 1.1, 8], umbrella()),
        figure(LOOK, {
          at: [144, 88, 0.85],
          mood: 'calm',
          hands: [
            [102, 116],
            [180, 142],
          ],
          tilt: -6,
        }),
        place([42, 80, 1.05], flip(snake())),
      ],
    },
    {
      scene: 'laughs as a white snake rises before the moon',
      drawing: [
        moonlitClouds(PALETTE),
        figure(LOOK, {
          at: [142, 90, 1.2],
          mood: 'laugh',
          hands: [
            [94, 150],
            [184, 156],
          ],
          turn: -3,
          tilt: 10,
        }),
        place([44, 40, 1.3, -4], flip(snake())),
      ],
    },
  ],
};
