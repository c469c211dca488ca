import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { forest, parlour, sunburst, type Palette } from '../../drawing/scenery';
import {
  glow,
  line,
  mirrored,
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

const PALETTE: Palette = ['#14102c', '#3a3470', '#a89ce0'];
const HAIR = '#f4eee0';
const LOOK: Look = {
  face: {
    skin: '#f0bc98',
    jaw: 'long',
    nose: 'bulb',
    eyes: 'wide',
    iris: '#8a7a20',
    lips: '#b83060',
    wrinkled: true,
  },
  build: 'slim',
  dress: '#f0801c',
  cuff: 12,
  stockings: '#ffe040',
  trim: [
    solid('M-14 40q14 10 28 0l12 12l-14 2l-3 9l-9-6l-9 6l-3-9l-14-2z', '#ffe040'),
    plain('M4 88l16-2l2 16l-16 2z', '#2c9a78'),
    plain('M-12 62h11v11h-11z', '#b8502c'),
  ],
  behindHead: mirrored(solid(puff(33, 2, 12, 13, 7), HAIR), solid(puff(39, 22, 9, 9, 6), HAIR)),
  overHead: [
    tube('M0-46q-2-12 9-16', WOOD, 5),
    solid('M-40-16C-40-60 40-60 40-16Q0-26-40-16z', WOOD),
    line(row([-30, -29], 12, 5, 'q6 7 12 0') + row([-18, -39], 12, 3, 'q6 7 12 0'), '#5c3418'),
    place(
      [30, -34],
      tube('M-10-4l20 8M-4 10l8-20M-8 7l16-14', '#ffe040', 2),
      plain(oval(0, 0, 3), '#b8502c'),
    ),
  ],
};

function crackedMirror(): Drawing {
  return [
    glow(0, 0, 58, '#b8f4ff'),
    tube('M0 36v36', GOLD, 7),
    solid(puff(0, 0, 31, 39, 14), GOLD),
    solid(oval(0, 0, 24, 32), '#b8ecff'),
    line('M-16-8l12-14M-16 2l6-7', WHITE, 3.5),
    line('M6 4l-2-14l8-16M6 4l16 4M6 4L-2 16l2 15M6 4l-14-1l-13 10', INK, 1.5),
  ];
}

function carrot(): Drawing {
  return [
    tube('M0-20v-14M0-20l-9-11M0-20l9-11', '#4cc040', 3),
    solid('M-10-16q10-10 20 0Q8 10 0 28Q-8 10-10-16z', '#ff7a1c'),
    line('M-8-6h7M6 4H1'),
  ];
}

export const WITCH_HAZEL: Character = {
  name: 'Witch Hazel',
  group: 14,
  description:
    'The cackling witch of Looney Tunes, who wants Bugs Bunny for her stew. She keeps asking her magic mirror whether she is still the ugliest of all.',
  appearance: 'A lanky old woman in an acorn-cap hat and a patched orange dress',
  pictures: [
    {
      scene: 'admires herself in a cracked hand mirror',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [68, 84, 1.25],
          mood: 'sly',
          tilt: -6,
          turn: 5,
          hands: [
            [40, 196],
            [146, 166],
          ],
          holding: place([154, 96, 1.15, 7], crackedMirror()),
        }),
      ],
    },
    {
      scene: 'dances through a wood with a carrot and a cracked hand mirror',
      drawing: [
        forest(PALETTE),
        figure(LOOK, {
          at: [112, 64, 0.88],
          mood: 'laugh',
          tilt: 10,
          turn: -3,
          legs: 'leaping',
          hands: [
            [56, 134],
            [166, 110],
          ],
          holding: [
            place([42, 78, 0.95, -14], crackedMirror()),
            place([172, 84, 1.1, 14], carrot()),
          ],
        }),
      ],
    },
    {
      scene: 'gasps at a cracked hand mirror',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [134, 90, 1.3],
          mood: 'gasp',
          tilt: 12,
          turn: -5,
          hands: [
            [60, 184],
            [174, 150],
          ],
          holding: place([46, 112, 1.2, -11], crackedMirror()),
        }),
      ],
    },
  ],
};
