import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { castle, moonlitClouds, sunburst, type Palette } from '../../drawing/scenery';
import {
  glow,
  line,
  mirrored,
  oval,
  place,
  plain,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';
import { broom } from '../broom';

const PALETTE: Palette = ['#053d33', '#14a06a', '#e4ffa8'];
const HAIR = '#f2ecff';
const COAT = '#f0782a';
const CAP = '#8a2c7c';
const LOOK: Look = {
  face: {
    skin: '#b8784c',
    jaw: 'heart',
    nose: 'button',
    eyes: 'wide',
    iris: '#7a4a14',
    lips: '#a82850',
  },
  build: 'slim',
  dress: COAT,
  cuff: 12,
  trim: [
    mirrored(solid('M0 48L10 36Q30 38 32 56Q14 64 0 48z', CAP)),
    solid(oval(0, 49, 4.5), GOLD),
  ],
  behindHead: tresses('waves', HAIR),
  overHead: [
    fringe('swept', HAIR),
    solid('M-26-20v-16h52v16q-26-9-52 0z', CAP),
    solid('M-54-37L0-50l54 13L0-27z', CAP),
    tube('M50-37v17', GOLD, 1.5),
    solid('M50-22l6 15H44z', GOLD),
    place([-22, -38, 0.8], candle()),
    place([22, -38, 0.8], candle()),
    place([0, -37], candle()),
  ],
};

function candle(): Drawing {
  return [
    glow(0, -24, 17, '#f6ff9a'),
    solid('M-5 0v-17H5V0q-5 3-10 0z', '#fff0c4'),
    plain('M0-18q-9-4 0-16q9 12 0 16z', GOLD),
  ];
}

function spellbook(): Drawing {
  return [
    glow(0, 0, 50, '#f6ff9a'),
    mirrored(
      solid('M0-12l48-8v46L0 32z', '#9c2444'),
      solid('M0-14Q18-32 43-26V20Q18 16 0 28z', '#fff0c4'),
    ),
    line('M-35-15q14-2 27 7M-35-5q14-2 27 7M-35 5q14-2 27 7', WOOD, 2),
    line(oval(22, -2, 13), '#14a06a', 2),
    sparkles('#14a06a', [22, -2, 12]),
    sparkles(WHITE, [34, -40, 8], [-36, -38, 5]),
  ];
}

export const ELPHABA: Character = {
  name: 'Elphaba',
  group: 1,
  description:
    'The studious heroine of Wicked, whom Oz calls the Wicked Witch of the West. She alone can read its great spellbook.',
  appearance: 'A white-haired young scholar in an orange coat, with candles on her cap',
  pictures: [
    {
      scene: 'reads a glowing spellbook before emerald towers',
      drawing: [
        castle(PALETTE),
        figure(LOOK, {
          at: [100, 82, 1.08],
          mood: 'smile',
          tilt: -4,
          hands: [
            [48, 172],
            [152, 172],
          ],
          holding: place([100, 168, 1.08], spellbook()),
        }),
      ],
    },
    {
      scene: 'flies past the moon with an open spellbook',
      drawing: [
        moonlitClouds(PALETTE),
        place([96, 154, 1, -12], broom()),
        figure(LOOK, {
          at: [80, 68, 0.8],
          mood: 'laugh',
          tilt: -10,
          turn: 4,
          legs: 'seated',
          hands: [
            [62, 144],
            [132, 118],
          ],
          holding: place([152, 98, 0.85, 12], spellbook()),
        }),
      ],
    },
    {
      scene: 'glances slyly at a floating spellbook',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [130, 90, 1.15],
          mood: 'sly',
          turn: -5,
          tilt: 7,
          hands: [
            [62, 176],
            [158, 204],
          ],
          holding: place([50, 134, 0.98, -14], spellbook()),
        }),
      ],
    },
  ],
};
