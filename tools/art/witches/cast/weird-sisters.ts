import { GOLD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { forest, moonlitClouds, mountains, type Palette } from '../../drawing/scenery';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  plain,
  solid,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';
import { cauldron } from '../cauldron';

const PALETTE: Palette = ['#101418', '#39474c', '#a4c4b4'];
const BREW = '#ff9a3c';

function sister(cloak: string, hair: string, face: Look['face']): Look {
  return {
    face,
    build: 'stout',
    dress: cloak,
    cuff: 10,
    trim: line('M-36 70h72M-42 92h84M-16 44v70M16 44v70', '#e8dcb0', 1.5),
    behindHead: solid('M0-60Q44-34 43 12Q40 42 0 46Q-40 42-43 12Q-44-34 0-60z', cloak),
    overHead: [mirrored(solid('M26-8q12 30 2 58l-7-14q6-20 5-44z', hair)), fringe('parted', hair)],
  };
}

const ELDEST = sister('#7a48a8', '#f0eef4', {
  skin: '#e8ccb0',
  jaw: 'gaunt',
  nose: 'hook',
  eyes: 'beady',
  wrinkled: true,
});
const MIDDLE = sister('#2a8a80', '#2c2434', {
  skin: '#b87c54',
  jaw: 'round',
  nose: 'broad',
  eyes: 'almond',
});
const YOUNGEST = sister('#b83848', '#f08a30', {
  skin: '#fadcc4',
  jaw: 'heart',
  nose: 'button',
  eyes: 'wide',
});

function crown(): Drawing {
  return [
    glow(0, 0, 46, GOLD),
    solid('M-24 16l-6-32l17 14L0-22L13-2l17-14l-6 32q-24 6-48 0z', GOLD),
    plain(oval(0, 8, 4.5) + oval(-15, 8, 3) + oval(15, 8, 3), '#e03048'),
  ];
}

function lightning(): Drawing {
  return flat('M0 0l-14 32h10l-10 30l28-40H3L16 0z', '#fff4a0');
}

export const WEIRD_SISTERS: Character = {
  name: 'The Weird Sisters',
  group: 19,
  description:
    "The three witches of Shakespeare's Macbeth. On a stormy Scottish heath they chant “Double, double, toil and trouble” and foretell who will wear the crown.",
  appearance: 'Three hooded women',
  pictures: [
    {
      scene: 'chant round a cauldron that holds a crown',
      drawing: [
        forest(PALETTE),
        figure(ELDEST, {
          at: [100, 52, 0.8],
          mood: 'sly',
          hands: [
            [64, 100],
            [136, 100],
          ],
        }),
        figure(MIDDLE, {
          at: [38, 94, 0.78],
          mood: 'calm',
          hands: [
            [14, 160],
            [70, 140],
          ],
          tilt: 8,
        }),
        figure(YOUNGEST, {
          at: [162, 94, 0.78],
          mood: 'laugh',
          hands: [
            [130, 140],
            [186, 160],
          ],
          tilt: -8,
        }),
        place([100, 174, 1], cauldron(BREW)),
        place([100, 128, 0.9], crown()),
      ],
    },
    {
      scene: 'gasp at a crown floating in a storm',
      drawing: [
        mountains(PALETTE),
        place([30, 0], lightning()),
        place([160, 4], lightning()),
        figure(YOUNGEST, {
          at: [36, 112, 0.78],
          mood: 'gasp',
          hands: [
            [10, 170],
            [62, 160],
          ],
          turn: 4,
          tilt: -10,
        }),
        figure(MIDDLE, {
          at: [164, 112, 0.78],
          mood: 'gasp',
          hands: [
            [138, 160],
            [190, 170],
          ],
          turn: -4,
          tilt: 10,
        }),
        figure(ELDEST, {
          at: [100, 132, 0.85],
          mood: 'gasp',
          hands: [
            [66, 178],
            [134, 178],
          ],
        }),
        place([100, 42, 1.4, -8], crown()),
      ],
    },
    {
      scene: 'cackle together over a crown',
      drawing: [
        moonlitClouds(PALETTE),
        figure(MIDDLE, {
          at: [46, 62, 0.92],
          mood: 'wink',
          hands: [
            [12, 130],
            [80, 140],
          ],
          tilt: -12,
        }),
        figure(YOUNGEST, {
          at: [154, 62, 0.92],
          mood: 'sly',
          hands: [
            [120, 140],
            [188, 130],
          ],
          tilt: 12,
          turn: -3,
        }),
        figure(ELDEST, {
          at: [100, 104, 1],
          mood: 'laugh',
          hands: [
            [64, 180],
            [136, 180],
          ],
          holding: place([100, 172, 1.2], crown()),
        }),
      ],
    },
  ],
};
