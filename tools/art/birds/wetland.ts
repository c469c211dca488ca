import { GOLD, WHITE } from '../drawing/colour';
import { flat, line, oval, plain, solid, tube } from '../drawing/shapes';
import { bird, BLACK, eye, foot, ORANGE } from './bird';
import { branch, fish, lake } from './habitats';

export const WETLAND_BIRDS = [
  bird({
    name: 'Flamingo',
    habitat: 'wetland',
    ground: lake('#9be8e2', '#35b8c4'),
    description: 'Turns pink from its food, sieves water with a bent bill, and rests on one leg.',
    appearance: 'A pink bird with a long neck and a bent, black-tipped bill,',
    doing: 'standing on one leg in a lagoon',
    headAt: [128, 28, 0.75],
    closeUp: [100, 54, 2.1],
    head: [
      solid('M11-8Q36-6 32 26Q22 10 9 8z', '#ffe1df'),
      plain('M32 5q2 9 0 21Q27 17 21 13z', BLACK),
      eye(3, -3, 2.6, '#ffe98a'),
    ],
    neck: ['M114 100C146 88 100 62 112 38q4-9 14-10', '#ff8aa5', 10],
    body: [
      tube('M92 116v70M84 116l-24 26 40 6', '#f4708f', 2.6),
      solid('M44 112Q62 70 102 80Q130 88 118 108Q94 130 44 112z', '#ff8aa5'),
      plain('M58 102l-16 14 28-4z', BLACK),
      solid('M106 92Q76 76 50 106l14-1-4 7Q100 118 106 92z', '#f75f86'),
    ],
    inFront: line(oval(92, 187, 18, 4), WHITE),
  }),
  bird({
    name: 'Kingfisher',
    habitat: 'wetland',
    ground: lake('#d3efa0', '#4aa9a0'),
    description:
      'Bright blue above and orange below. It dives into rivers with a dagger of a bill.',
    appearance: 'A small blue and orange bird with a long, pointed bill,',
    doing: 'on a branch over a river, holding its catch',
    headAt: [92, 66, 1.25],
    closeUp: [70, 78, 2.1],
    head: [
      solid('M15-6L58 2 15 7z', BLACK),
      solid(oval(0, 0, 20, 19), '#1290cf'),
      flat('M17-4L-10-2v8L16 2z', ORANGE),
      flat('M-10-2l-9 4 3 8 6-4zM18 7L4 13l4 6q8-4 10-12', WHITE),
      line('M-9-11h2M-2-14h2M5-13h2M-3-9h2M-14-7h2', '#9af0ff'),
      eye(7, -3, 3.4, BLACK),
    ],
    body: [
      solid('M58 128l-14 34 14 2 16-28z', '#1467b5'),
      foot(90, 136, 11, '#e8402a'),
      solid('M72 72Q50 110 60 138Q122 150 113 80z', ORANGE),
      solid('M70 76Q46 108 50 146Q98 124 90 90z', '#1290cf'),
      line('M67 86Q54 110 54 134', '#6ff0ff', 4),
      line('M76 100h2M70 110h2M80 110h2M70 120h2', '#9af0ff', 2),
    ],
    behind: branch(152),
    inFront: fish([150, 74, 1.2, -80]),
  }),
  bird({
    name: 'Swan',
    habitat: 'wetland',
    ground: lake('#8fb4f2', '#3a70c9'),
    description:
      'Glides along, all white, with a curved neck and an orange bill with a black knob.',
    appearance: 'A white bird with a curved neck and an orange and black bill,',
    doing: 'gliding on a lake with its grey chick',
    headAt: [134, 48, 0.8, 14],
    closeUp: [96, 56, 2.1],
    head: [
      solid('M15-5L38 6q-2 5-24 3z', '#ff7a2e'),
      plain('M4-3L14-8q8-5 8 4l-8 13z', BLACK),
      eye(4, -3, 2.4, '#77778a'),
    ],
    neck: ['M128 146C158 124 106 86 118 58q4-10 14-10', WHITE, 14],
    body: [
      solid('M24 122Q60 140 116 128Q150 132 138 164H54Q30 152 24 122z', WHITE),
      solid('M118 144Q112 98 58 92l8 12-22-2 12 14-16 2Q60 164 118 144z', WHITE),
      line('M70 112q20 6 30 22M62 126q16 4 26 14', '#b5bcd6'),
    ],
    inFront: [
      solid('M150 166q14 4 30 0q4 16-14 16q-14 0-16-16z', '#b9b5b5'),
      solid(oval(177, 159, 8), '#c9c5c5'),
      plain('M184 157l8 4-8 2z', BLACK),
      eye(179, 157, 1.4),
      line('M40 166q14 5 28 0t28 0 28 0 22 0', WHITE, 2.4),
    ],
  }),
  bird({
    name: 'Pelican',
    habitat: 'wetland',
    ground: lake('#ffb98a', '#3f9fc9'),
    description: 'Scoops up fish in the stretchy yellow pouch under its very long bill.',
    appearance: 'A big white bird with a very long bill and a yellow pouch,',
    doing: 'afloat, about to catch a leaping fish',
    headAt: [100, 52, 1, 6],
    closeUp: [50, 64, 1.8],
    head: [
      plain('M-10-11l-16-2 8 7-8 5 10 3', WHITE),
      solid('M10 2L72 8Q54 44 22 36Q6 28 10 2z', GOLD),
      solid('M11-7L72 3q7 3 2 10l-3-4L10 4z', '#f59a7a'),
      line('M22 14q14 14 34 4', '#dd9418', 1.2),
      eye(4, -3, 2.8, '#ffc4b8'),
    ],
    neck: ['M104 138C112 108 78 92 94 58', WHITE, 18],
    body: [
      solid('M22 126Q70 104 108 122Q134 140 116 168H52Q30 156 22 126z', WHITE),
      plain('M44 130l-24 12 40 12z', BLACK),
      solid('M100 134Q70 112 36 132Q66 170 100 134z', '#f1e8e4'),
    ],
    inFront: [
      fish([164, 128, 1.3, 70]),
      line('M40 169q14 5 28 0t28 0 28 0M160 158l-6-8M176 158l7-9', WHITE, 2.4),
    ],
  }),
];
