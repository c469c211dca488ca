import { GOLD, WHITE } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { pointedHat, spectacles } from '../../drawing/hair';
import { forest, sunburst, parlour, type Palette } from '../../drawing/scenery';
import {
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

const PALETTE: Palette = ['#4a2418', '#d8a898', '#fff8ec'];
const BISCUIT = '#b8682c';
const LOOK: Look = {
  face: {
    skin: '#f8d8c0',
    jaw: 'long',
    nose: 'hook',
    eyes: 'wide',
    iris: '#b83030',
    wrinkled: true,
    extras: spectacles('#c82848'),
  },
  build: 'gown',
  dress: '#58c8a8',
  trim: [solid(puff(0, 102, 22, 24, 12), WHITE), line('M0 52h0M0 64h0', '#e83858', 7)],
  behindHead: mirrored(solid(puff(31, 2, 13, 17, 7), '#ffb4dc')),
  overHead: [pointedHat('#e83858', WHITE), line('M-14-46l27 2M-7-60l17 2', WHITE, 5)],
};

function sweet(): Drawing {
  return [plain(oval(0, 0, 16), WHITE), line('M0 0q5-4 5 2t-9 4t-3-12t16-2t1 16', '#e83858', 3.4)];
}

function cottage(): Drawing {
  return [
    solid('M16-50h13v30H16z', '#f890b8'),
    solid('M-36 44v-52L0-44L36-8v52z', BISCUIT),
    tube('M-42-4L0-48L42-4', WHITE, 10),
    ['#e83858', '#38b878', GOLD].map((colour, index) =>
      mirrored(plain(oval(11 + index * 14, -38 + index * 15, 5), colour)),
    ),
    place([0, -12, 0.65], sweet()),
    plain('M-10 44v-22q10-16 20 0v22z', '#f890b8'),
    mirrored(
      plain('M17 8h13v15H17z', '#ffe680'),
      line('M16 7h15v17H16zM14 38q4-7 8 0t9 0', WHITE, 2.2),
    ),
  ];
}

function lollipop(): Drawing {
  return [tube('M0 10v-40', WHITE, 3), place([0, -40, 1.25], sweet())];
}

export const GINGERBREAD_WITCH: Character = {
  name: 'The Gingerbread Witch',
  group: 23,
  description:
    "The short-sighted schemer of the Grimms' German tale. She builds a house of cake and sweets in the woods to tempt Hansel and Gretel, who outwit her.",
  appearance: 'An old woman in round glasses and a candy-striped pointed hat',
  pictures: [
    {
      scene: 'beckons towards an iced house of cake',
      drawing: [
        forest(PALETTE),
        place([140, 128, 1.25], cottage()),
        figure(LOOK, {
          at: [54, 90, 1.05],
          mood: 'sly',
          hands: [
            [22, 172],
            [98, 164],
          ],
          turn: 4,
          tilt: -5,
        }),
      ],
    },
    {
      scene: 'laughs and lifts a little house of sweets on a plate',
      drawing: [
        parlour(PALETTE),
        figure(LOOK, {
          at: [136, 92, 1.15],
          mood: 'laugh',
          hands: [
            [62, 158],
            [178, 174],
          ],
          turn: -3,
          tilt: 8,
          holding: [place([54, 100, 1.05], cottage()), tube('M10 149h88', WHITE, 4)],
        }),
      ],
    },
    {
      scene: 'gasps over the roof of her house of sweets, waving lollipops',
      drawing: [
        sunburst(PALETTE),
        figure(LOOK, {
          at: [100, 68, 0.88],
          mood: 'gasp',
          hands: [
            [44, 104],
            [156, 104],
          ],
          holding: [place([42, 102, 1, -18], lollipop()), place([158, 102, 1, 18], lollipop())],
        }),
        place([100, 172, 1.35], cottage()),
      ],
    },
  ],
};
