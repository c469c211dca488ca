import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { forest, shelves, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
  flip,
  glow,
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

const PALETTE: Palette = ['#4a0a5c', '#d41cc0', '#ffc8f0'];
const HAIR = '#2a1c26';
const LOOK: Look = {
  face: { skin: '#a06a44', jaw: 'square', nose: 'broad', eyes: 'wide' },
  build: 'broad',
  dress: '#19b8a8',
  cuff: 8,
  trim: [
    line('M-17 60l5-20M17 60l-5-20', GOLD, 4),
    solid('M-20 58h40l5 68h-50z', WHITE),
    line('M-12 62l-2 62M0 62v62M12 62l2 62', '#19b8a8', 3),
  ],
  overHead: [
    solid('M-26 8Q-24 26-12 29Q0 34 12 29Q24 26 26 8Q34 44 0 46Q-34 44-26 8z', HAIR),
    mirrored(plain('M22-20h6l-1 20l-4-4z', HAIR)),
    solid(puff(0, -48, 34, 15, 8), WHITE),
    solid('M-27-17l2-22q25-6 50 0l2 22q-27-7-54 0z', WHITE),
    line('M-25-24q25-6 50 0', GOLD, 4),
  ],
};

/** The handle points left, and the steam has a face. */
function hauntedPan(): Drawing {
  return [
    glow(0, -42, 52, '#b8fff0'),
    tube('M-32 4l-30 8', WOOD, 7),
    solid('M-38-2l7 18q31 10 62 0l7-18z', '#39324d'),
    solid(oval(0, -2, 38, 10), '#6a6284'),
    plain(puff(-8, -2, 17, 5, 7), WHITE),
    solid(oval(-8, -4, 7, 5), GOLD),
    solid(
      'M14-6Q22-20 0-26Q-20-32-22-46l-10-10l11-2C-20-92 26-92 25-58l11-4l-8 16Q38-18 14-6z',
      '#b8fff0',
    ),
    flat(oval(-6, -61, 3, 5) + oval(10, -61, 3, 5) + oval(2, -47, 4, 5), INK),
  ];
}

export const LAFAYETTE: Character = {
  name: 'Lafayette',
  group: 9,
  description:
    'The quick-witted cook at a Louisiana bar and grill in True Blood. He is also a medium, so spirits turn up while he is at the frying pan.',
  appearance: 'A bearded man in a tall chef’s hat and striped apron',
  pictures: [
    {
      scene: 'holds a frying pan whose steam is a spirit',
      drawing: [
        shelves(PALETTE, 'bottles'),
        figure(LOOK, {
          at: [66, 84, 1.15],
          mood: 'smile',
          tilt: -5,
          turn: 4,
          hands: [
            [30, 190],
            [98, 176],
          ],
          holding: place([152, 164, 1.12], hauntedPan()),
        }),
      ],
    },
    {
      scene: 'jumps as a spirit pops out of his frying pan',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [136, 82, 1.08],
          mood: 'gasp',
          tilt: 10,
          turn: -4,
          hands: [
            [100, 164],
            [184, 116],
          ],
          holding: place([48, 146, 1.05, 6], flip(hauntedPan())),
        }),
      ],
    },
    {
      scene: 'laughs in a bayou wood with a spirit in a frying pan',
      drawing: [
        forest(PALETTE),
        figure(LOOK, {
          at: [72, 64, 0.85],
          mood: 'laugh',
          tilt: -9,
          turn: 3,
          legs: 'leaping',
          hands: [
            [22, 84],
            [106, 134],
          ],
          holding: place([154, 116, 1, -9], hauntedPan()),
        }),
      ],
    },
  ],
};
