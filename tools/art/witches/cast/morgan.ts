import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { castle, forest, seashore, type Palette } from '../../drawing/scenery';
import {
  glow,
  line,
  oval,
  place,
  plain,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#8c6c9c', '#d8bce0', '#fff4f4'];
const HAIR = '#b8401c';
const GOWN = '#157a52';
const LOOK: Look = {
  face: {
    skin: '#fadcc4',
    jaw: 'heart',
    nose: 'straight',
    eyes: 'almond',
    iris: '#2a9a60',
    lips: '#a82848',
  },
  build: 'gown',
  dress: GOWN,
  cuff: 14,
  trim: [
    plain('M0 76l-18 58q18 4 36 0z', '#f0d890'),
    line('M-14 40L0 56L14 40M-13 73L0 81L13 73', GOLD, 3),
  ],
  behindHead: [
    plain('M-28-72Q-70-46-62 10Q-54 24-66 46Q-30 30-28-72z', '#f4f0ff'),
    tresses('waves', HAIR),
  ],
  overHead: [
    fringe('parted', HAIR),
    solid('M-29-17L-28-74L22-30z', GOWN),
    tube('M-30-16Q-6-32 24-28', GOLD, 5),
    plain(oval(-3, -26, 4.5), '#e03048'),
  ],
};

function sword(): Drawing {
  return [
    glow(0, -60, 44, WHITE),
    solid('M-10-12v-84l10-18l10 18v84z', '#c4e4f8'),
    line('M0-16v-80', '#6a98c0', 2),
    tube('M0-10v26', '#7a2838', 6),
    tube('M-24-16q24 10 48 0', GOLD, 6),
    solid(oval(0, 20, 7), GOLD),
    plain(oval(0, -11, 5), '#e03048'),
    sparkles(WHITE, [9, -92, 12]),
  ];
}

function apple(): Drawing {
  return [
    solid('M0-10C22-20 20 16 0 14C-20 16-22-20 0-10z', '#e83838'),
    plain('M0-10q0-12 12-10q-2 9-12 10z', '#6ac048'),
  ];
}

export const MORGAN: Character = {
  name: 'Morgan le Fay',
  group: 18,
  description:
    "King Arthur's half-sister in British legend, a healer and shape-shifter who rules Avalon, the isle of apples. She once stole his sword Excalibur and its scabbard.",
  appearance: 'A lady with long auburn hair, a veiled steeple hat and a green gown',
  pictures: [
    {
      scene: 'raises a shining sword before a castle',
      drawing: [
        castle(PALETTE),
        figure(LOOK, {
          at: [82, 88, 1.15],
          mood: 'stern',
          hands: [
            [48, 172],
            [160, 152],
          ],
          turn: 3,
          holding: place([162, 150, 1.2], sword()),
        }),
      ],
    },
    {
      scene: 'sails in a boat with a sword and an apple',
      drawing: [
        seashore(PALETTE),
        figure(LOOK, {
          at: [112, 68, 0.82],
          mood: 'calm',
          hands: [
            [50, 122],
            [164, 108],
          ],
          tilt: 6,
          holding: [place([48, 120, 0.95, -12], sword()), place([168, 94], apple())],
        }),
        solid('M12 148q30 22 88 20t88-24q-4 52-88 52t-88-48z', WOOD),
        line('M30 170q70 24 140-2', GOLD, 3),
      ],
    },
    {
      scene: 'winks in an orchard, holding an apple and a sword',
      drawing: [
        forest(PALETTE),
        [place([22, 26], apple()), place([178, 34], apple()), place([180, 92, 0.8], apple())],
        figure(LOOK, {
          at: [106, 80, 1.15],
          mood: 'wink',
          hands: [
            [40, 128],
            [152, 176],
          ],
          turn: -3,
          tilt: 12,
          holding: [place([38, 108, 1.3], apple()), place([152, 176, 1.2, -88], sword())],
        }),
      ],
    },
  ],
};
