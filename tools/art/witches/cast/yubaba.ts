import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { tresses } from '../../drawing/hair';
import { rooftops, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  oval,
  place,
  plain,
  puff,
  row,
  solid,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#8c5a00', '#f0d810', '#fffcd8'];
const TOWEL = '#fff4f4';
const LOOK: Look = {
  face: {
    skin: '#ecc094',
    jaw: 'oval',
    nose: 'button',
    eyes: 'almond',
    lips: '#b82848',
    wrinkled: true,
  },
  build: 'slim',
  dress: '#14705c',
  cuff: 16,
  trim: [tube('M-11 40L5 68M11 40L-3 66', WHITE, 3), solid('M-15 68h30l3 16h-36z', '#d83848')],
  behindHead: tresses('bob', '#a8a8bc'),
  overHead: [
    solid('M-22-34Q-20-62 12-64Q34-62 38-46Q26-52 20-46l4 14z', TOWEL),
    solid('M-30-6C-44-54 44-54 30-6Q14-14 0-23Q-14-14-30-6z', TOWEL),
    line('M-27-16Q-10-32 14-37M27-16L9-27M-13-46q10-12 26-12', '#d83848', 4),
  ],
};

function bathhouse(): Drawing {
  const lantern = [
    line('M0-30v20'),
    solid(oval(0, 0, 11, 14), '#e84030'),
    line('M-10-5h20M-10 5h20', GOLD, 1.2),
    tube('M-4-14h8M-4 14h8', INK, 1),
  ];
  return [
    flat('M0 0h200v200H0z', PALETTE[1]),
    glow(100, 100, 130, PALETTE[2]),
    line(row([10, 0], 36, 6, 'v180') + 'M0 60h200M0 100h200M0 140h200', '#d0a410', 2),
    flat('M0 0h200v10H0zM0 178h200v22H0z', '#a82820'),
    place([140, 36], lantern),
    place([178, 46], lantern),
  ];
}

function coin(): Drawing {
  return [solid(oval(0, 0, 10), '#ffa81c'), plain('M-3-3h6v6h-6z', '#8c5a00')];
}

function bathtub(): Drawing {
  return [
    [oval(-32, -42, 6), oval(30, -40, 7), oval(37, -56, 4), oval(-24, -55, 3.5)].map((bubble) =>
      solid(bubble, '#c8f0ff'),
    ),
    solid('M-46-14l7 50q39 12 78 0l7-50z', WOOD),
    line('M-26-8l3 47M0-6v47M26-8l-3 47', '#5c3418'),
    tube('M-43 6q43 12 86 0M-40 26q40 12 80 0', '#d83848', 3),
    solid(oval(0, -14, 46, 12), '#58c8f0'),
    solid(puff(-24, -22, 17, 9, 7), WHITE),
    solid(puff(26, -20, 15, 8, 7), WHITE),
    place([2, -24], coin()),
  ];
}

export const YUBABA: Character = {
  name: 'Yubaba',
  group: 15,
  description:
    'The gold-loving witch who runs the bathhouse of the spirits in Spirited Away. She binds her workers by taking away their names.',
  appearance: 'A slender old woman in a striped towel turban and a green wrap robe',
  pictures: [
    {
      scene: 'counts a gold coin beside a bubbling wooden bath',
      drawing: [
        bathhouse(),
        figure(LOOK, {
          at: [68, 84, 1.2],
          mood: 'sly',
          tilt: -5,
          turn: 4,
          hands: [
            [26, 150],
            [116, 172],
          ],
          holding: [place([148, 152, 1.05], bathtub()), place([24, 132, 1.3], coin())],
        }),
      ],
    },
    {
      scene: 'juggles gold coins behind a bubbling wooden bath',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [100, 68, 0.98],
          mood: 'calm',
          tilt: 7,
          turn: 0,
          hands: [
            [36, 100],
            [164, 100],
          ],
          holding: [
            place([100, 176, 1.2], bathtub()),
            place([30, 76, 1.3], coin()),
            place([170, 76, 1.3], coin()),
            place([46, 36, 1.1], coin()),
            place([162, 34, 1.1], coin()),
          ],
        }),
      ],
    },
    {
      scene: 'points sternly at a bubbling wooden bath',
      drawing: [
        rooftops(PALETTE),
        figure(LOOK, {
          at: [144, 66, 0.9],
          mood: 'stern',
          tilt: -6,
          turn: -5,
          hands: [
            [94, 104],
            [168, 144],
          ],
          holding: place([58, 146, 1.12], bathtub()),
        }),
      ],
    },
  ],
};
