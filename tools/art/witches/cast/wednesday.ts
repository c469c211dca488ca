import { INK, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, plait } from '../../drawing/hair';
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
const HAIR = '#211a30';
const LOOK: Look = {
  face: {
    skin: '#eee6ea',
    jaw: 'round',
    nose: 'button',
    eyes: 'wide',
    iris: '#39324d',
    eyeshadow: '#c4b8d0',
  },
  build: 'child',
  dress: '#302742',
  stockings: HAIR,
  cuff: 5,
  trim: [
    mirrored(plain('M0 40l12-6l6 8l-9 12z', WHITE)),
    line('M0 58v0M0 68v0M0 78v0', WHITE, 3.5),
  ],
  overHead: [mirrored(place([29, 12, 1, -5], plait(HAIR, '#9aa6c0'))), fringe('peaked', HAIR)],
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
    'The solemn daughter of the Addams Family, with two black plaits. She never smiles, and keeps a pet spider.',
  appearance: 'A pale, unsmiling girl with two black plaits',
  pictures: [
    {
      scene: 'stares at a big dangling spider',
      drawing: [
        sunburst(PALETTE),
        cobweb(),
        figure(LOOK, {
          at: [68, 86, 1.35],
          mood: 'stern',
          turn: 4,
          hands: [
            [60, 192],
            [78, 192],
          ],
        }),
        place([154, 92, 1.08], spider()),
      ],
    },
    {
      scene: 'walks a giant spider through a graveyard',
      drawing: [
        graveyard(PALETTE),
        figure(LOOK, {
          at: [138, 62, 1.05],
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
          at: [100, 114, 1.3],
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
