import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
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
const HAIR = '#b898e8';
const STRAW = '#f4d488';
const APRON = '#3c9c78';
const LOOK: Look = {
  face: {
    skin: '#dca478',
    jaw: 'oval',
    nose: 'straight',
    eyes: 'almond',
    iris: '#3c7a48',
    lips: '#b83a58',
  },
  build: 'slim',
  dress: '#fff0d8',
  cuff: 6,
  stockings: APRON,
  trim: [
    mirrored(tube('M10 58l3-17', APRON, 3)),
    solid('M-12 56h24v22q16 22 20 42q-32 9-64 0q4-20 20-42z', APRON),
    plain('M-11 90h22v9q-11 12-22 0z', STRAW),
    mirrored(line('M8 61v0', GOLD, 4)),
  ],
  behindHead: [
    solid('M-24-34q2-19 24-19t24 19z', STRAW),
    tube('M-22-39q22-7 44 0', APRON, 4),
    solid(oval(0, -18, 56, 22), STRAW),
    line(oval(0, -18, 49, 16), WOOD, 1),
    mirrored(solid(puff(28, 18, 11, 14, 7), HAIR)),
  ],
  overHead: [
    fringe('curly', HAIR),
    place(
      [-32, -28, 1, -30],
      mirrored(solid('M0 0q4-16 18-14Q18 0 0 0z', APRON)),
      solid(oval(0, 0, 5), '#f02440'),
    ),
  ],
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
    'The elegant mother of the Addams Family, and a keen gardener. She snips the bloom off every red rose and keeps the thorns.',
  appearance: 'A gardener with lilac curls, a straw sun hat and a green apron',
  pictures: [
    {
      scene: 'takes scissors to a huge red rose',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [72, 72, 1.15],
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
          at: [116, 56, 0.92],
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
          at: [100, 78, 1.35],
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
