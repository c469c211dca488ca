import { GOLD, INK, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, spectacles } from '../../drawing/hair';
import { graveyard, shelves, sunburst, type Palette } from '../../drawing/scenery';
import {
  glow,
  line,
  mirrored,
  oval,
  place,
  plain,
  row,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../../drawing/shapes';
import type { Character } from '../../theme/character';

const PALETTE: Palette = ['#4a7a08', '#b4e020', '#fcffd0'];
const HAIR = '#5a2a3c';
const LOOK: Look = {
  face: {
    skin: '#f4cca8',
    jaw: 'heart',
    nose: 'button',
    eyes: 'wide',
    iris: '#3c7a48',
    extras: spectacles('#7a3cc8'),
  },
  build: 'slim',
  dress: '#7a3cc8',
  cuff: 8,
  trim: [plain('M-8 42q8 6 16 0l-2 80H-6z', WHITE), line('M11 60v0M10 70v0M11 80v0', GOLD, 4)],
  behindHead: [
    tube('M-26-56l52 14', GOLD, 3),
    solid(oval(0, -44, 17, 15), HAIR),
    solid(oval(0, -2, 32, 30), HAIR),
  ],
  overHead: [
    fringe('swept', HAIR),
    mirrored(
      [-22, -8, 6, 20].map((y) =>
        place([31, y, 1, -30], plain('M0 0q8 8 0 20q-7-10 0-20z', '#2c9a58')),
      ),
    ),
  ],
};

function laptop(): Drawing {
  return [
    solid('M-38-40h76v52h-76z', '#c4c8dc'),
    plain('M-32-34h64v40h-64z', '#24205c'),
    line(oval(0, -14, 15), '#6ff0ff', 2),
    sparkles('#6ff0ff', [0, -14, 13], [-23, -26, 4], [23, -2, 4]),
    solid('M-38 12h76l10 18h-96z', '#e4e6f4'),
    line(row([-32, 18], 10, 7, 'h5') + row([-36, 24], 11, 7, 'h6'), INK, 2.4),
  ];
}

function pencil(): Drawing {
  return [
    glow(0, 0, 40, WHITE),
    solid('M-26-7h48v14h-48z', '#ffa41c'),
    plain('M22-7l18 7l-18 7z', '#ffe8c0'),
    plain('M34-2l6 2l-6 2z', INK),
    solid('M-26-7h-7q-6 7 0 14h7z', '#ff7ba0'),
    line('M-22 0h40', WOOD, 1.2),
    sparkles(WHITE, [-14, 16, 6], [16, -16, 5]),
  ];
}

export const WILLOW: Character = {
  name: 'Willow',
  group: 13,
  description:
    'The shy computer whizz who is Buffy the Vampire Slayer’s best friend. She starts by floating a pencil, and becomes a mighty witch.',
  appearance: 'A young woman with a leafy topknot, round glasses and a violet cardigan',
  pictures: [
    {
      scene: 'floats a pencil above her laptop in a library',
      drawing: [
        shelves(PALETTE, 'books'),
        figure(LOOK, {
          at: [66, 84, 1.22],
          mood: 'smile',
          tilt: -5,
          turn: 4,
          hands: [
            [40, 196],
            [108, 182],
          ],
          holding: [place([146, 158, 1.08], laptop()), place([152, 66, 1.1, -40], pencil())],
        }),
      ],
    },
    {
      scene: 'shuts her eyes while pencils float round her laptop',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [100, 68, 1.02],
          mood: 'calm',
          tilt: 0,
          turn: 0,
          hands: [
            [44, 166],
            [156, 166],
          ],
          holding: [
            place([100, 170, 1.05], laptop()),
            place([32, 76, 0.95, -110], pencil()),
            place([168, 76, 0.95, -70], pencil()),
          ],
        }),
      ],
    },
    {
      scene: 'chases a flying laptop and pencil through a graveyard',
      drawing: [
        graveyard(PALETTE),
        figure(LOOK, {
          at: [140, 64, 0.88],
          mood: 'gasp',
          tilt: 10,
          turn: -5,
          legs: 'leaping',
          hands: [
            [94, 118],
            [186, 96],
          ],
          holding: [place([54, 130, 1.02, -14], laptop()), place([60, 48, 1.1, 200], pencil())],
        }),
      ],
    },
  ],
};
