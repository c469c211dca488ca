import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { rooftops, snowfall, sunburst, parlour, type Palette } from '../../drawing/scenery';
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
import { broom } from '../broom';

const PALETTE: Palette = ['#7c9cac', '#d4e6ec', '#ffffff'];
const FELT = '#7a5238';
const LOOK: Look = {
  face: {
    skin: '#f4c4a0',
    jaw: 'round',
    nose: 'bulb',
    eyes: 'almond',
    lips: '#d04858',
    wrinkled: true,
    extras: flat(oval(-18, 15, 6) + oval(18, 15, 6), '#f04858', 0.4),
  },
  build: 'stout',
  dress: '#8a5a3c',
  stockings: '#e03840',
  trim: [
    plain('M-22 72h44l6 42h-56z', '#f0e2c4'),
    plain('M2 88h15v15H2z', '#e8a030'),
    solid('M-26 28q26 14 52 0l3 13l-12 5l3 28h-15l-1-25q-20 0-33-8z', '#2a9a50'),
  ],
  behindHead: [
    solid('M-30-22Q-54 14-30 36H30Q54 14 30-22z', '#2a9a50'),
    solid(puff(0, 2, 33, 24, 12), '#f0eef4'),
  ],
  overHead: [
    fringe('parted', '#f0eef4'),
    mirrored(line(oval(29, 17, 4), GOLD, 2.2)),
    solid('M-48-14Q0-52 48-18Q0-28-48-14z', FELT),
    solid('M-24-28Q-20-56 0-60Q24-64 40-44Q28-48 20-46L24-30Q0-34-24-28z', FELT),
    plain('M-10-50l14 1l-1 12l-14-1z', '#e8a030'),
    plain(oval(40, -42, 5), '#e03840'),
  ],
};

function stocking(colour: string): Drawing {
  return [
    tube('M8 0v-22q6-12 13-2', WHITE, 4),
    solid(oval(-10, -9, 10), '#ff9a20'),
    solid(oval(5, -6, 7), '#f070b8'),
    solid('M-17 0h34v50q2 14-12 19l-26 9C-40 80-42 60-28 55l11-6z', colour),
    line('M-14 21h28M-14 34h28M-14 47l27 3M-22 56l7 17', WHITE, 5),
    solid('M-20-3h40v15h-40z', WHITE),
  ];
}

export const BEFANA: Character = {
  name: 'La Befana',
  group: 22,
  description:
    "Italy's kindly gift-bringer. On the eve of Epiphany she rides her broom from chimney to chimney, filling stockings with sweets, or with coal for the naughty.",
  appearance: 'A round, rosy old woman in a patched felt hat and a green shawl',
  pictures: [
    {
      scene: 'flies a broom over snowy roofs with a stocking of sweets',
      drawing: [
        rooftops(PALETTE),
        snowfall(),
        place([98, 138, 1, -8], broom()),
        figure(LOOK, {
          at: [88, 54, 0.78],
          mood: 'laugh',
          hands: [
            [46, 76],
            [132, 122],
          ],
          legs: 'seated',
          tilt: -8,
        }),
        place([166, 112, 0.95, -6], stocking('#e03840')),
      ],
    },
    {
      scene: 'winks and holds up a huge striped stocking',
      drawing: [
        sunburst(PALETTE),
        snowfall(),
        figure(LOOK, {
          at: [68, 80, 1.25],
          mood: 'wink',
          hands: [
            [28, 168],
            [130, 130],
          ],
          tilt: -6,
          turn: 3,
          holding: place([158, 66, 1.45], stocking('#e03840')),
        }),
      ],
    },
    {
      scene: 'hangs stockings by a curtained window',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [100, 70, 1],
          mood: 'smile',
          hands: [
            [48, 104],
            [152, 104],
          ],
          tilt: 6,
          holding: [
            place([36, 104, 0.95], stocking('#2a9a50')),
            place([164, 104, 0.95], flip(stocking('#e03840'))),
          ],
        }),
      ],
    },
  ],
};
