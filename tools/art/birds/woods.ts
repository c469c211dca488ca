import { INK, WHITE } from '../drawing/colour';
import { flat, line, oval, plain, row, solid, tube } from '../drawing/shapes';
import { bird, BLACK, eye, foot } from './bird';
import { BARK, branch, leaf, woods } from './habitats';

export const WOODLAND_BIRDS = [
  bird({
    name: 'Robin',
    habitat: 'woods',
    ground: woods('#c4e2f2', '#f6faff'),
    description: 'Small, round and brown, with an orange-red face and breast. It sings all winter.',
    appearance: 'A round brown bird with an orange-red face and breast,',
    doing: 'singing on a branch in winter',
    headAt: [112, 72, 1.25, -10],
    closeUp: [100, 70, 2.3],
    head: [
      plain('M17-5l14 0-12 4 11 5-13 1z', BLACK),
      solid('M-20 6C-24-26 22-28 20 4L12 20', '#94704a'),
      flat('M15-11Q-6-14-6 8Q-10 30 2 40Q24 36 19 2z', '#b9c3cc'),
      flat('M15-11Q-3-13-3 8Q-7 30 3 40Q25 42 19 2z', '#f4661f'),
      eye(7, -4, 3.4, '#f9a05f'),
    ],
    body: [
      solid('M66 112L22 96l-2 14 44 20z', '#74553a'),
      foot(92, 140, 20, BARK),
      foot(108, 140, 20, BARK),
      solid('M90 72Q56 96 58 126Q80 156 116 142Q150 122 136 74z', '#f1e9dc'),
      solid('M90 72Q60 92 48 128Q108 130 104 88', '#94704a'),
      line('M62 120l26-16M76 121l18-11', '#5f442c'),
    ],
    behind: branch(164),
    inFront: [
      line('M162 56V36l16-4v20', INK, 2.4),
      flat(oval(158, 56, 5, 4) + oval(174, 52, 5, 4), INK),
    ],
  }),
  bird({
    name: 'Woodpecker',
    habitat: 'woods',
    ground: woods('#f7d070', '#d9772e'),
    description:
      'Black and white with splashes of red. It drums on trunks and chisels out its nest.',
    appearance: 'A black and white bird with a red patch behind its head and a chisel bill,',
    doing: 'hammering a hole in a trunk',
    headAt: [100, 56],
    closeUp: [92, 68, 2.4],
    head: [
      solid('M15-5L44 1 15 6z', '#5a5d70'),
      solid(oval(0, 0, 19, 18), WHITE),
      flat('M15-10Q0-26-16-10L-8-6Q4-13 15-10', BLACK),
      flat('M-13-13Q-22-4-18 4l10-8z', '#e5252a'),
      line('M16 5Q2 10-6 6l-10 4M-3 8l6 12', BLACK, 4),
      eye(6, -3, 3.1),
    ],
    body: [
      solid('M104 140l36 44 2-14-18-36z', BLACK),
      solid('M86 64Q70 116 110 152L128 148Q136 96 114 66z', '#f6ecd9'),
      flat('M110 134l19-6-1 24-10 6z', '#e5252a'),
      solid('M84 64Q66 116 112 158Q118 100 98 76z', BLACK),
      flat('M90 80q14 10 13 30Q88 102 90 80', WHITE),
      line('M88 116h3m5 1h3m5 1h3M95 128h3m5 1h3M103 140h4', WHITE, 3),
    ],
    behind: [
      solid('M144-4h62v208h-66q6-100 4-208z', BARK),
      line('M164 90v44M182 10v60M186 110v70M158 152v36', '#5f3b20', 2.4),
      flat(oval(154, 58, 9, 13), '#35200f'),
      plain('M134 38l-6-8 8 2zM132 76l-4 9 8-4zM140 24l-1-9 5 5z', '#ffe9b8'),
      tube('M122 118l20-6m-3-6l3 6-2 8', '#777788', 2.4),
    ],
  }),
  bird({
    name: 'Kiwi',
    habitat: 'woods',
    ground: woods('#3f8a8c', '#2c6244'),
    description: 'Shaggy, brown and flightless. It sniffs out worms at night in New Zealand.',
    appearance: 'A round, shaggy brown bird with a long thin bill and no tail,',
    doing: 'probing the ground for a worm',
    headAt: [130, 100, 1, 24],
    closeUp: [92, 58, 2.1],
    bust: [
      solid('M122 86Q88 100 80 174h66Q150 130 138 108z', '#9a6b40'),
      line(
        row([108, 122], 11, 3, 'q-4 4-4 11') + row([98, 140], 11, 5, 'q-4 4-4 11'),
        '#5f3f22',
        1.1,
      ),
    ],
    head: [
      solid('M12-3Q44 4 66 34Q40 12 11 6z', '#efd2a5'),
      solid('M-14-12Q10-24 17-2Q18 16-10 17', '#ab7c4e'),
      line('M14-4l8-7M13 8l6 8M-8-6l-7 1M-5 7l-7 2', '#4f351f', 0.9),
      eye(6, -3, 2.8, '#d9b98a'),
    ],
    body: [
      tube('M66 146l-4 28m-9 3l9-3 13 3M90 146l4 28m-8 4l8-4 13 3', '#d9b98a', 4),
      solid(
        'M126 86Q96 56 56 68Q18 84 24 124l5-3 1 14 5-4 5 13 5-4 8 11 5-4 10 8 6-5 10 4 5-6Q112 144 126 114z',
        '#9a6b40',
      ),
      line(
        row([54, 84], 14, 4, 'q-7 3-10 10') +
          row([44, 102], 14, 6, 'q-7 4-9 12') +
          row([52, 122], 14, 5, 'q-6 5-7 13'),
        '#5f3f22',
        1.4,
      ),
    ],
    inFront: [tube('M176 178q-10-4-4-12t10-10', '#ff9aa5', 3), leaf([0, 200, 0.7, -40])],
  }),
];
