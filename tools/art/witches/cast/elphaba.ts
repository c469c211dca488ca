import { INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, plait, pointedHat, spectacles, tresses } from '../../drawing/hair';
import { castle, moonlitClouds, sunburst, type Palette } from '../../drawing/scenery';
import {
  glow,
  line,
  mirrored,
  oval,
  place,
  solid,
  sparkles,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';
import { broom } from '../broom';

const PALETTE: Palette = ['#053d33', '#14a06a', '#e4ffa8'];
const HAIR = '#2a2238';
const LOOK: Look = {
  face: {
    skin: '#72c850',
    jaw: 'heart',
    nose: 'straight',
    eyes: 'almond',
    lips: '#2c6e3a',
    extras: spectacles(INK),
  },
  build: 'slim',
  dress: '#2f2c4a',
  cuff: 10,
  cape: solid('M-16 40Q-50 60-76 112l24-4l8 18l22-8h44l22 8l8-18l24 4Q50 60 16 40z', '#201c36'),
  trim: line('M0 50v0M0 58v0M0 66v0', '#9be86a', 4),
  behindHead: tresses('bob', HAIR),
  overHead: [
    place([-28, 18, 1, 8], plait(HAIR, '#9be86a')),
    fringe('parted', HAIR),
    pointedHat('#2f2c4a', '#14a06a'),
  ],
};

function spellbook(): Drawing {
  return [
    glow(0, -12, 56, '#f6ff9a'),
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
    'The green-skinned heroine of Wicked, whom Oz calls the Wicked Witch of the West. She alone can read its great book of spells.',
  appearance: 'A green-skinned young woman in glasses and a pointed hat',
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
          at: [80, 66, 0.8],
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
          at: [132, 90, 1.28],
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
