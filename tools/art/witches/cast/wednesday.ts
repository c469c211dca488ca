import { INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe } from '../../drawing/hair';
import { graveyard, parlour, sunburst, type Palette } from '../../drawing/scenery';
import {
  flat,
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

const PALETTE: Palette = ['#262c40', '#6f7c98', '#e6ecf5'];
const HAIR = '#e8702c';
const MUFFS = '#b8e84a';
const COAT = '#1c9ca0';
const LOOK: Look = {
  face: {
    skin: '#f8d0b0',
    jaw: 'round',
    nose: 'button',
    eyes: 'wide',
    iris: '#3c8a58',
    extras: mirrored(line('M14 14v0M18 16v0M21 12v0', HAIR, 1.8)),
  },
  build: 'child',
  dress: COAT,
  cuff: 8,
  stockings: MUFFS,
  trim: [
    line('M0 44v52'),
    tube('M-7 56H7M-7 68H7M-7 80H7', '#ffe2a8', 2.5),
    tube('M-13 37q13 8 26 0', MUFFS, 7),
  ],
  behindHead: [
    solid('M0-34q-16-10-8-22q2 8 9 9q2-12 15-10q-8 8-6 23z', HAIR),
    solid(
      'M-32-10C-30-46 30-46 32-10Q34 18 42 30l-11-2l1 9l-12-5h-40l-12 5l1-9l-11 2Q-34 18-32-10z',
      HAIR,
    ),
  ],
  overHead: [
    fringe('blunt', HAIR),
    tube('M-31 0C-34-42 34-42 31 0', COAT, 3),
    mirrored(solid(puff(32, 5, 9, 12, 8), MUFFS)),
  ],
};

function spider(): Drawing {
  return [
    line('M0-20v-180', WHITE, 1.5),
    mirrored(
      tube('M10-4l16-20l10 12M12 2l22-10l8 14M12 8l20 2l4 16M8 12l14 10l-2 14', '#4a3560', 2.5),
    ),
    solid(puff(0, -10, 18, 19, 14), '#4a3560'),
    flat('M-6-23h12l-4 7l4 7h-12l4-7z', '#ff7a2e'),
    solid(oval(0, 10, 15, 13), '#5d4478'),
    mirrored(
      plain(oval(6, 8, 5.5), WHITE),
      flat(oval(5, 9, 2.5), INK),
      flat('M2 18h5l-2 7z', WHITE),
    ),
  ];
}

function cobweb(): Drawing {
  const strands = 'M0 0v-150M0-40q12 12 28 12M0-70q20 20 49 21M0-100q28 28 71 29';
  return place(
    [100, 92],
    [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) =>
      place([0, 0, 1, degrees], line(strands, WHITE, 1)),
    ),
  );
}

export const WEDNESDAY: Character = {
  name: 'Wednesday',
  group: 3,
  description:
    'The solemn daughter of the Addams Family, named after a day of the week. She never smiles, and keeps a pet spider.',
  appearance: 'An unsmiling girl with a ginger bob, earmuffs and a teal duffel coat',
  pictures: [
    {
      scene: 'stares at a big dangling spider',
      drawing: [
        sunburst(PALETTE),
        cobweb(),
        figure(LOOK, {
          at: [62, 90, 1.25],
          mood: 'stern',
          turn: 4,
          hands: [
            [46, 188],
            [78, 188],
          ],
        }),
        place([156, 100, 1.08], spider()),
      ],
    },
    {
      scene: 'walks a giant spider through a graveyard',
      drawing: [
        graveyard(PALETTE),
        figure(LOOK, {
          at: [140, 66, 1.05],
          mood: 'stern',
          turn: -4,
          hands: [
            [98, 126],
            [160, 142],
          ],
        }),
        place([54, 144, 1.2], spider()),
      ],
    },
    {
      scene: 'wears a big spider as a hat',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [100, 118, 1.25],
          mood: 'stern',
          tilt: -4,
          hands: [
            [70, 220],
            [130, 220],
          ],
        }),
        place([100, 46, 1.3], spider()),
      ],
    },
  ],
};
