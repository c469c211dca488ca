import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { graveyard, moonlitClouds, parlour, type Palette } from '../../drawing/scenery';
import {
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

const PALETTE: Palette = ['#3d0a22', '#a01c40', '#ffb4b4'];
const HAIR = '#211a30';
const LOOK: Look = {
  face: {
    skin: '#f4ecf2',
    jaw: 'long',
    nose: 'straight',
    eyes: 'almond',
    iris: '#4a3a58',
    lips: '#c80f34',
    eyeshadow: '#a890c0',
  },
  build: 'slim',
  dress: '#302742',
  cuff: 12,
  stockings: HAIR,
  trim: [
    plain('M-11 39L0 66L11 39', '#f4ecf2'),
    plain(
      'M-32 114q-4 24-26 26q20 10 34-2q10 12 24 2q14 10 24-2q14 12 34 2q-22-2-26-26',
      '#302742',
    ),
  ],
  behindHead: tresses('straight', HAIR),
  overHead: fringe('parted', HAIR),
};

function rose(): Drawing {
  return [
    tube('M0 14q-6 26 2 56', '#3f9a4a', 3),
    plain('M-2 42q-20 2-24-14q18-4 24 14zM0 54q20 0 22-16q-18-2-22 16z', '#3f9a4a'),
    solid(puff(0, -4, 21, 20, 6), '#f02440'),
    line(
      'M0-4q6-4 2-7q-10-2-10 7q2 10 13 7q11-6 5-17M-15-8q-4 16 12 18M-10-16q8-6 16-2',
      '#7a0a28',
      2,
    ),
  ];
}

function shears(): Drawing {
  return mirrored(
    solid('M-5 6L16-38Q18-14 4 8z', '#dfe8f2'),
    tube(`M0 4l-6 10${oval(-10, 21, 7)}`, GOLD, 2.5),
  );
}

export const MORTICIA: Character = {
  name: 'Morticia',
  group: 3,
  description:
    'The elegant, ghostly pale mother of the Addams Family. She snips the blooms off her red roses and keeps the thorns.',
  appearance: 'A pale, slender woman with long black hair and a black gown',
  pictures: [
    {
      scene: 'takes scissors to a huge red rose',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [76, 62, 1.25],
          mood: 'sly',
          turn: 4,
          tilt: -4,
          hands: [
            [96, 166],
            [154, 172],
          ],
          holding: [
            glow(154, 88, 54, WHITE),
            place([154, 88, 1.4], rose()),
            place([118, 150, 1, 62], shears()),
          ],
        }),
      ],
    },
    {
      scene: 'stands in a graveyard with scissors and a giant red rose',
      drawing: [
        graveyard(PALETTE),
        figure(LOOK, {
          at: [112, 50, 0.98],
          mood: 'smile',
          turn: -3,
          hands: [
            [50, 138],
            [166, 112],
          ],
          holding: [place([48, 88, 1.35, -4], rose()), place([168, 92, 1, 8], shears())],
        }),
      ],
    },
    {
      scene: 'closes her eyes between two red roses',
      drawing: [
        moonlitClouds(PALETTE),
        figure(LOOK, {
          at: [100, 72, 1.45],
          mood: 'calm',
          tilt: 8,
          hands: [
            [52, 184],
            [150, 190],
          ],
          holding: [place([36, 128, 1.25, -16], rose()), place([166, 138, 1.1, 16], rose())],
        }),
      ],
    },
  ],
};
