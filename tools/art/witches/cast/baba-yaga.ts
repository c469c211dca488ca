import { GOLD, WHITE, WOOD } from '../../drawing/colour';
import { figure, type Look } from '../../drawing/figure';
import { fringe, headscarf, plait } from '../../drawing/hair';
import { forest, moonlitClouds, mountains, type Palette } from '../../drawing/scenery';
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

const PALETTE: Palette = ['#10261c', '#47613a', '#f5cf78'];
const LOOK: Look = {
  face: { skin: '#e8c49c', jaw: 'gaunt', nose: 'hook', eyes: 'beady', wrinkled: true },
  build: 'slim',
  dress: '#2f5a8a',
  sleeves: '#f0e2c4',
  cuff: 10,
  trim: line('M-11 74h22M-28 114q28 8 56 0', '#e03a30', 5),
  behindHead: mirrored(place([29, 14, 1, -12], plait('#c8c4cc', '#e03a30', 4))),
  overHead: [fringe('tousled', '#c8c4cc'), headscarf('#e03a30', WHITE)],
};

function hut(stride: number): Drawing {
  const leg = [
    tube('M0 0l-6 24l6 22m-11 6l11-6l15 4m-15-4l5 10', '#ffb62e', 4.5),
    solid(puff(0, 4, 9, 11, 7), '#f0e2c4'),
  ];
  return [
    place([-15, 26, 1, stride], leg),
    place([15, 26, 1, -stride], leg),
    solid('M-30 26v-42L0-44l30 28v42z', WOOD),
    [-10, 1, 12, 23].map((y) => tube(`M-31 ${y}h62`, '#c8843c', 7)),
    solid('M-44-12L0-56L44-12l-9 5L0-40L-35-7z', '#c8402c'),
    glow(0, 2, 28, GOLD),
    plain('M-11 16v-22q11-12 22 0v22z', '#ffe680'),
    line('M0-11v27M-11 2h22'),
    mirrored(plain('M11-6l9-3v27l-9-2z', '#3a8ac8')),
  ];
}

function mortar(): Drawing {
  return [
    solid('M-36 0q0 34 20 42l-8 12h48l-8-12q20-8 20-42z', '#9a94a8'),
    tube('M-37 0h74', '#c4bed0', 6),
    line(`M-27 20${'l5.4-6l5.4 6'.repeat(5)}`, '#e03a30', 3),
  ];
}

export const BABA_YAGA: Character = {
  name: 'Baba Yaga',
  group: 16,
  description:
    "The bony forest witch of Slavic tales. She flies in a mortar, steers with the pestle, and lives in a hut that walks on hen's legs.",
  appearance: 'A bony, long-nosed old woman in a red spotted headscarf',
  pictures: [
    {
      scene: "grins beside a log hut on hen's legs",
      drawing: [
        forest(PALETTE),
        place([146, 98, 1.15], hut(4)),
        figure(LOOK, {
          at: [54, 78, 1.2],
          mood: 'sly',
          hands: [
            [22, 176],
            [102, 156],
          ],
          turn: 4,
          tilt: -5,
        }),
      ],
    },
    {
      scene: "flies in a mortar, chased by a hut on hen's legs",
      drawing: [
        moonlitClouds(PALETTE),
        place([48, 108, 0.95, -10], hut(30)),
        figure(
          { ...LOOK, build: 'child', trim: '' },
          {
            at: [136, 54, 0.9],
            mood: 'laugh',
            hands: [
              [98, 84],
              [180, 96],
            ],
            turn: 3,
            tilt: 10,
            holding: [
              tube('M186 56l-10 70', WOOD, 6),
              solid(oval(174, 138, 9, 20), WOOD),
              place([134, 126, 1.05], mortar()),
            ],
          },
        ),
      ],
    },
    {
      scene: "gasps as her hut on hen's legs dances away",
      drawing: [
        mountains(PALETTE),
        place([54, 70, 1.1, -6], hut(20)),
        figure(LOOK, {
          at: [150, 104, 1.2],
          mood: 'gasp',
          hands: [
            [104, 172],
            [190, 164],
          ],
          turn: -4,
          tilt: 10,
        }),
      ],
    },
  ],
};
