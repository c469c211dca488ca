import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, tresses } from '../../drawing/hair';
import { graveyard, shelves, sunburst, type Palette } from '../../drawing/scenery';
import { flip, line, oval, place, plain, solid, tube, type Drawing } from '../../drawing/shapes';
import type { Character } from '../../theme/character';
import { cauldron } from '../cauldron';

const PALETTE: Palette = ['#33381a', '#7f8f35', '#f0f0a8'];
const HAIR = '#d8d6e0';
const BREW = '#a6f03a';
const LOOK: Look = {
  face: { skin: '#ecd0b4', jaw: 'jowly', nose: 'bulb', eyes: 'beady', wrinkled: true },
  build: 'stout',
  dress: '#4a3a58',
  sleeves: '#8a4a78',
  trim: [
    solid('M-14 30Q-44 36-42 66L0 84L42 66Q44 36 14 30L0 48z', '#8a4a78'),
    solid(oval(0, 52, 5, 6), GOLD),
  ],
  behindHead: tresses('wild', HAIR),
  overHead: fringe('parted', HAIR),
};

function ladle(): Drawing {
  return [
    tube('M0 0v66', WOOD, 4),
    solid(oval(0, -8, 12, 15), WOOD),
    plain(oval(0, -8, 7, 9), BREW),
  ];
}

function tentacle(): Drawing {
  return [
    solid('M-8 0C-14-24 12-28 4-44Q-2-50-8-44C-8-62 22-58 20-36C18-22 6-18 10 0z', '#e060b0'),
    line('M3-10h0M7-22h0M13-33h0M11-46h0', WHITE, 3.5),
  ];
}

export const GRANDMAMA: Character = {
  name: 'Grandmama',
  group: 3,
  description:
    'The frizzy-haired elder of the Addams Family. She does the cooking in a bubbling cauldron, and dinner sometimes waves back.',
  appearance: 'A plump old woman with wild grey hair and a shawl',
  pictures: [
    {
      scene: 'stirs a cauldron with a tentacle in it',
      drawing: [
        shelves(PALETTE, 'bottles'),
        figure(LOOK, {
          at: [100, 58, 1.08],
          mood: 'laugh',
          tilt: -6,
          hands: [
            [46, 112],
            [140, 140],
          ],
          holding: [place([36, 88, 1, -24], ladle()), place([100, 170, 1.35], cauldron(BREW))],
        }),
        place([140, 144, 0.9, 24], tentacle()),
      ],
    },
    {
      scene: 'gasps as a tentacle rises from her cauldron',
      drawing: [
        graveyard(PALETTE),
        figure(LOOK, {
          at: [62, 76, 0.85],
          mood: 'gasp',
          turn: 4,
          tilt: -12,
          hands: [
            [18, 112],
            [102, 108],
          ],
        }),
        place([146, 160, 1.1], cauldron(BREW)),
        place([146, 138, 1.5], tentacle()),
      ],
    },
    {
      scene: 'winks over a spoonful from her cauldron',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [124, 72, 1.3],
          mood: 'wink',
          turn: -3,
          tilt: 8,
          hands: [
            [90, 170],
            [172, 164],
          ],
          holding: [place([174, 124, 1.1, 4], ladle()), place([54, 166, 1.15], cauldron(BREW))],
        }),
        place([40, 142, 1.1, -8], flip(tentacle())),
      ],
    },
  ],
};
