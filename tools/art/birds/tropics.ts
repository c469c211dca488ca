import { GOLD, INK, WHITE } from '../drawing/colour';
import { flat, line, oval, place, plain, row, solid, type Drawing } from '../drawing/shapes';
import { bird, BLACK, eye, foot, ORANGE } from './bird';
import { branch, jungle, LEAF } from './habitats';

function train(length: number, count: number): Drawing {
  const feather = [
    solid(`M0 0Q-24 ${-length} 0 ${-length - 6}Q24 ${-length} 0 0z`, '#2c9c5e'),
    flat(oval(0, 10 - length, 7, 9), GOLD),
    flat(oval(0, 11 - length, 5, 6), '#26cfd0'),
    flat(oval(0, 12 - length, 3), '#1c2a8f'),
  ];
  return Array.from({ length: count }, (_, index) =>
    place([100, 134, 1, -105 + (210 * index) / (count - 1)], feather),
  );
}

export const TROPICAL_BIRDS = [
  bird({
    name: 'Toucan',
    habitat: 'tropics',
    ground: jungle('#8fdc8a'),
    description: 'Picks fruit in South America with a huge orange bill, which is very light.',
    appearance: 'A black bird with a white bib and a huge orange bill,',
    doing: 'tossing a berry on a branch',
    headAt: [84, 66, 1.1, -12],
    closeUp: [54, 78, 1.85],
    head: [
      solid(oval(0, 0, 20), BLACK),
      flat('M14-12Q-8-14-7 8Q-6 34 14 36Q24 20 14-12', WHITE),
      solid('M15 2h50Q50 15 15 12z', '#f2661b'),
      solid('M14-15Q62-24 72 9Q50 0 15 3z', '#ffae1e'),
      flat('M54-11Q68-4 72 9L56 4q-7-8-2-15', INK),
      line('M15-14v25', INK, 3.5),
      flat(oval(4, -4, 7.5), ORANGE),
      eye(4, -4, 3.2, '#2f7bff'),
    ],
    body: [
      solid('M56 130l-14 56q12 6 22 0l14-50z', BLACK),
      flat(oval(74, 143, 10, 9), '#e5332a'),
      foot(88, 138, 13, '#7fa6d9'),
      solid('M66 66Q40 110 56 142Q112 150 108 84z', BLACK),
      solid('M68 92Q46 116 48 150Q92 130 84 98z', '#42425a'),
    ],
    behind: branch(156),
    inFront: solid(oval(174, 44, 7), '#d6285a'),
  }),
  bird({
    name: 'Scarlet Macaw',
    habitat: 'tropics',
    ground: jungle('#5fd0c0'),
    description: 'A big red parrot with yellow and blue wings. Its hooked bill cracks nuts.',
    appearance: 'A red bird with a white face, a hooked bill and yellow and blue wings,',
    doing: 'perched with its long tail hanging down',
    headAt: [120, 42],
    closeUp: [104, 62, 2.3],
    head: [
      solid('M-19 14Q-26-22 4-21Q20-20 20 0L14 22', '#e8302a'),
      flat('M16-12Q-6-16-4 2Q0 14 14 14z', WHITE),
      solid('M12 2h16q0 16-15 14z', BLACK),
      solid('M16-13Q42-10 31 20Q28 5 13 3z', '#f6e7c8'),
      eye(5, -5, 2.8, '#f7e59a'),
    ],
    body: [
      solid('M86 118L40 184l22-8 38-48z', '#2468d8'),
      solid('M88 118Q62 160 50 198Q84 166 104 124z', '#e8302a'),
      foot(114, 118, 14, '#777788'),
      solid('M102 46Q76 84 84 128Q140 130 135 56z', '#e8302a'),
      solid('M86 90Q72 120 70 150Q108 130 118 92z', '#2468d8'),
      solid('M90 78l-8 26q5 8 10 1q5 8 10 0q7 5 11-3l7-22z', GOLD),
      solid('M102 60Q90 68 88 86q6 6 10 0q6 7 11 1q8 3 11-7q0-14-8-18', '#e8302a'),
      line('M92 114l-14 26M102 112l-14 22', '#8fc0ff'),
    ],
    behind: branch(137),
  }),
  bird({
    name: 'Hummingbird',
    habitat: 'tropics',
    ground: jungle('#ffe98a'),
    description: 'Tiny and shiny green. It hovers to sip nectar through a bill like a needle.',
    appearance: 'A tiny green bird with a ruby throat and a long thin bill,',
    doing: 'hovering at a flower',
    headAt: [98, 84, 1, 4],
    closeUp: [80, 84, 1.9],
    head: [
      plain('M14-4L60 0 14 3z', BLACK),
      solid(oval(0, 0, 17), '#1fae6a'),
      flat('M16 4Q2 3-8 12Q2 28 13 20z', '#e3174f'),
      line('M1 13q2 3 4 0q2 3 4 0M4 18q2 3 4 0', '#ff9db5', 1),
      eye(5, -4),
    ],
    body: [
      flat('M82 104Q30 108 8 78Q56 72 82 104M84 100Q56 56 70 18Q96 56 84 100', WHITE, 0.7),
      solid('M66 136l-26 30 15-3-1 14 12-10 6 9 6-34z', '#156b58'),
      solid('M84 88Q60 116 62 146Q112 142 112 96z', '#1fae6a'),
      flat('M110 106Q106 136 72 143Q92 128 96 106z', WHITE),
      solid('M88 108Q70 56 24 36Q30 96 78 118z', '#5b8d96'),
      line('M78 104L38 56M72 106L40 78', '#c9eef0'),
    ],
    inFront: [
      line('M192 88Q200 50 180 0', LEAF, 4),
      solid('M194 86Q172 84 164 64q-12 4-5 16q-12 8 0 17q-6 12 6 16q8-20 29-21z', '#ff4f8b'),
      line('M168 88l-14-5M168 91l-13 5', GOLD, 2.4),
    ],
  }),
  bird({
    name: 'Peacock',
    habitat: 'tropics',
    ground: jungle('#e3b8f2'),
    description: 'This blue male from India wears a crest, and fans out a train full of eyespots.',
    appearance: 'A shining blue bird with a crest like a crown,',
    doing: 'fanning out green feathers covered in eyespots',
    headAt: [102, 80, 0.75],
    closeUp: [94, 92, 1.9],
    head: [
      line('M-2-14l-12-18M-2-14l-4-22M-2-14l5-22M-2-14l13-18', INK, 1.2),
      plain(
        oval(-14, -33, 3.6) + oval(-6, -37, 3.6) + oval(3, -37, 3.6) + oval(11, -33, 3.6),
        '#19b5d8',
      ),
      solid('M12-5Q26-3 31 5L12 6z', '#d9c7a5'),
      solid(oval(0, 0, 16, 15), '#1b5fe0'),
      line('M13-4Q4-12-5-6M10 4Q2 9-5 3', WHITE, 2.6),
      eye(4, -2, 3.2, '#10307d'),
    ],
    body: [
      foot(92, 164, 20, '#b9a48a'),
      foot(108, 164, 20, '#b9a48a'),
      solid(oval(100, 146, 27, 20), '#c99a5b'),
      solid('M92 82Q94 110 82 134Q76 168 100 170Q124 168 118 134Q108 110 111 82z', '#1b5fe0'),
      line(row([93, 112], 6, 3, 'q2 4 5 0') + row([90, 124], 6, 4, 'q2 4 5 0'), '#4fd8ee', 1.1),
    ],
    bust: [
      train(92, 15),
      train(64, 10),
      flat('M0 0h200v200H0z', '#f3ffe0', 0.55),
      solid('M93 82Q94 110 82 134h36Q108 110 110 82z', '#1b5fe0'),
    ],
    behind: [train(92, 15), train(64, 10)],
  }),
];
