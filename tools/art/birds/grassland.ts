import { INK, WHITE } from '../drawing/colour';
import { flat, line, mirrored, oval, place, plain, puff, solid, tube } from '../drawing/shapes';
import { bird, BLACK, eye, foot } from './bird';
import { BARK, grassland } from './habitats';

const owlWing = [
  solid('M14-8Q50-56 96-44l-8 10 7 4-12 8 4 6-14 5 2 7-15 2v7l-14 0-4 8-24 6z', '#fbf1dd'),
  flat('M14-8Q50-56 94-44Q52-36 20 6z', '#d9a354'),
  line('M56-18l22-6M48-8l18-1M36 2l14 4', '#c9a878'),
];

export const GRASSLAND_BIRDS = [
  bird({
    name: 'Barn Owl',
    habitat: 'grassland',
    ground: grassland('#5560b8', '#4b7a5a'),
    description:
      'Has a white, heart-shaped face, and flies silently over fields to listen for mice.',
    appearance: 'A golden and white bird with dark eyes in a heart-shaped face,',
    doing: 'flying over a field at night',
    headAt: [100, 78, 1.1],
    closeUp: [100, 84, 2.8],
    head: [
      solid(oval(0, 0, 24, 23), '#d9a354'),
      plain('M0-11C12-26 34-6 0 21C-34-6-12-26 0-11z', WHITE),
      line('M0-10V2', '#e3d0b0', 1.4),
      eye(-8, -3, 3.8, '#ecdcc0'),
      eye(8, -3, 3.8, '#ecdcc0'),
      flat('M-2.4 4h4.8L0 12z', '#dd9a80'),
    ],
    body: place(
      [100, 104],
      solid('M-12 30l-10 28q22 10 44 0l-10-28z', '#ecd3a5'),
      mirrored(foot(8, 36, 12, '#e8d5c0')),
      solid(oval(0, 12, 24, 32), '#d9a354'),
      flat(oval(0, 14, 17, 28), WHITE),
      line('M-8 8v1M6 6v1M0 16v1M-9 22v1M9 20v1M2 30v1', BARK, 2),
    ),
    behind: place([100, 104], mirrored(owlWing)),
  }),
  bird({
    name: 'Ostrich',
    habitat: 'grassland',
    ground: grassland('#ffa94d', '#dcb24a'),
    description: 'The biggest bird of all, with a long bare neck. It races across African plains.',
    appearance: 'A tall bird with big eyes and a long, bare neck,',
    doing: 'running on long legs, black with white plumes',
    headAt: [134, 24, 0.7],
    closeUp: [88, 56, 2.5],
    head: [
      line('M-8-12l-3-6M-2-14l-1-6M4-13l2-6', '#8a7468', 1),
      solid('M10 0Q28 0 32 7Q22 12 8 9z', '#f5a08a'),
      line('M8 6l22 1M0-8l-3-3M4-9v-3M7-8l3-3', INK, 0.9),
      eye(3, -3, 4.4),
    ],
    neck: ['M116 98Q136 84 131 28', '#e6c6b8', 8],
    body: [
      tube('M84 116l-16 30-34 10-6 10M98 116l28 22-2 40 12 4', '#e9b3a0', 5),
      solid(puff(46, 84, 15, 12, 8), WHITE),
      solid(puff(88, 98, 37, 23, 16), BLACK),
      solid(puff(74, 106, 20, 8, 10), WHITE),
      solid('M108 90Q80 78 56 100Q92 118 108 90z', '#42425a'),
    ],
    behind: flat(puff(22, 174, 14, 7, 8), WHITE, 0.6),
  }),
];
