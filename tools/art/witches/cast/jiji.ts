import { catBody, catHead, type Coat } from '../../drawing/cat';
import { GOLD, INK, WHITE } from '../../drawing/colour';
import { forest, parlour, seashore, type Palette } from '../../drawing/scenery';
import {
  flat,
  line,
  mirrored,
  oval,
  place,
  puff,
  solid,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#2a7a4a', '#86d078', '#fbffdc'];
const COAT: Coat = { fur: '#8ea2cc', eyes: '#fff0b0' };
const JUMPER = '#e8443c';

function birdcage(inside: Drawing): Drawing {
  return [
    tube(oval(0, -68, 7), GOLD, 2.5),
    flat('M-46 52V-12C-46-76 46-76 46-12V52z', WHITE, 0.45),
    line('M-12 52V-12Q-12-50 0-60Q12-50 12-12V52', '#d9a02a', 1.5),
    inside,
    tube(
      'M-46 52V-12C-46-76 46-76 46-12V52M-32 52V-12Q-32-50 0-60Q32-50 32-12V52M-46 32h92',
      GOLD,
      2,
    ),
    solid('M-51 50h102v12H-51z', GOLD),
  ];
}

function kitten(mood: 'startled' | 'happy', tilt: number): Drawing {
  return [
    place(
      [0, 4, 0.8],
      catBody(COAT, 28),
      solid('M-15 20Q-30 36-31 62q31 10 62 0Q30 36 15 20z', JUMPER),
      line('M-25 42q25 8 50 0M-28 54q28 8 56 0', WHITE, 4),
      mirrored(solid(oval(9, 82, 9, 6), WHITE)),
    ),
    place(
      [0, 0, 1, tilt],
      solid(puff(0, 8, 37, 20, 13), WHITE),
      catHead(COAT, mood),
      solid('M-9-20q-6-12 2-16q0 6 5 6q0-10 9-10q-3 7 0 11q4 0 6-3q1 10-6 13L0-10z', WHITE),
    ),
  ];
}

export const JIJI: Character = {
  name: 'Jiji',
  group: 5,
  description:
    'The small, worried cat of Kiki’s Delivery Service. When a toy cat is lost on the way, he has to take its place in the birdcage.',
  appearance: 'A fluffy blue-grey kitten in a striped red jumper',
  pictures: [
    {
      scene: 'sits very still in a golden birdcage',
      drawing: [
        parlour(PALETTE),
        place([100, 108, 1.35], birdcage(place([0, -10, 0.85], kitten('startled', 0)))),
      ],
    },
    {
      scene: 'swings over a forest in a golden birdcage',
      drawing: [
        forest(PALETTE),
        line('M122 30l10-32', INK, 3),
        place([96, 108, 1.15, 18], birdcage(place([0, -8, 0.85], kitten('startled', -20)))),
      ],
    },
    {
      scene: 'grins beside an empty golden birdcage',
      drawing: [
        seashore(PALETTE),
        flat('M0 178h200v22H0z', '#c8703a'),
        place([148, 122, 0.95], birdcage('')),
        place([66, 86, 1.35], kitten('happy', -10)),
      ],
    },
  ],
};
