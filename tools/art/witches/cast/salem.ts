import { catBody, catHead, type Coat } from '../../drawing/cat';
import { GOLD, WHITE } from '../../drawing/colour';
import { parlour, shelves, sunburst, type Palette } from '../../drawing/scenery';
import { flat, line, mirrored, oval, place, solid, tube, type Drawing } from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#8a3408', '#f08a1f', '#ffeaa8'];
const COAT: Coat = { fur: '#2c2540', eyes: '#ffd83a' };

function globe(): Drawing {
  return [
    solid('M-18 52q2-10 14-10v-8h8v8q12 0 14 10z', GOLD),
    tube('M20-34A39 39 0 1 1-24 31', GOLD, 3),
    solid(oval(0, 0, 33), '#38a8ee'),
    flat(
      'M-24-20q12-12 22-8l-4 10l-8 4l2 8q14 0 12 12l-10 20l-6-18l-10-12zM10-26q14 4 20 20l-8 2l2 14l-8 10l-4-18l-8-6l8-8z',
      '#7fdc5a',
    ),
    line('M-26-8q3-12 13-17', WHITE, 2.5),
  ];
}

function plumpCat(mood: 'smug' | 'happy', tilt: number): Drawing {
  return [
    catBody(COAT, 38),
    tube('M-18 26q18 10 36 0', '#c8323c', 4),
    solid(oval(0, 36, 5), GOLD),
    place([0, 0, 1.1, tilt], catHead(COAT, mood)),
  ];
}

export const SALEM: Character = {
  name: 'Salem',
  group: 4,
  description:
    'The wisecracking black cat of Sabrina the Teenage Witch. He was a warlock until he tried to take over the world, and he still eyes the globe.',
  appearance: 'A plump black cat with yellow eyes',
  pictures: [
    {
      scene: 'rests a paw on a globe',
      drawing: [
        shelves(PALETTE, 'books'),
        place([70, 72, 1.3], plumpCat('smug', -6)),
        place([148, 134, 1.1], globe()),
        tube('M96 126q16-4 30-18', COAT.fur, 13),
      ],
    },
    {
      scene: 'sits in triumph on top of a globe',
      drawing: [
        sunburst(PALETTE),
        place([100, 172, 1.9], globe()),
        place([100, 48, 0.92], plumpCat('happy', 10)),
      ],
    },
    {
      scene: 'looms over a globe',
      drawing: [
        parlour(PALETTE),
        place([100, 78, 1.7], plumpCat('smug', 5)),
        place([100, 166, 1.3], globe()),
        place(
          [100, 148],
          mirrored(solid(oval(40, 0, 14, 11), COAT.fur), line('M32 2v6M39 3v7', '#8f86b0')),
        ),
      ],
    },
  ],
};
