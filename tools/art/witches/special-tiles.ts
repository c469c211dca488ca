import { GOLD, INK, WHITE } from '../drawing/colour';
import { pointedHat } from '../drawing/hair';
import { sunburst, type Palette } from '../drawing/scenery';
import {
  flat,
  glow,
  line,
  oval,
  place,
  plain,
  solid,
  sparkles,
  tube,
  type Drawing,
} from '../drawing/shapes';

export function tileBack(): Drawing {
  const web = line(
    'M-90-90l40 12M-90-90l30 30M-90-90l12 40M-54-90q-6 4-2 10q-10 2-9 15q-13-1-15 9q-6-4-10 2M-70-90q-3 3-1 6q-6 1-5 8q-7-1-8 5q-3-2-6 1',
    '#9a68c4',
    1.2,
  );
  return [
    flat('M0 0h200v200H0z', '#26103f'),
    glow(100, 100, 125, '#6a2fa0'),
    place(
      [100, 100],
      [0, 90, 180, 270].map((degrees) =>
        place([0, 0, 1, degrees], web, sparkles('#ffb347', [0, -77, 7])),
      ),
    ),
    line('M16 9h168q7 0 7 7v168q0 7-7 7H16q-7 0-7-7V16q0-7 7-7z', '#e08a2e', 2.5),
    line(oval(100, 100, 63), '#e08a2e', 1.5),
    glow(100, 100, 72, '#ff8c42'),
    solid(oval(100, 100, 55), '#ff9a2e'),
    flat(oval(68, 84, 7) + oval(136, 96, 5) + oval(98, 143, 5), '#e8701a', 0.6),
    place(
      [100, 146, 1.02, -6],
      pointedHat('#341856', '#8bd42f'),
      line('M-6-35h12v11h-12z', GOLD, 2.5),
    ),
    sparkles(WHITE, [72, 70, 6], [130, 64, 4]),
  ];
}

function bomb(palette: Palette, emblem: Drawing): Drawing {
  return [
    sunburst(palette),
    tube('M134 50q10-30 32-18', '#e8c88a', 5),
    place([130, 56, 1, 32], solid('M-16-12h32v24h-32z', '#77708c')),
    solid(oval(94, 118, 70), '#2c2440'),
    line('M38 98q8-28 36-38', '#8f86b0', 5),
    glow(170, 30, 34, '#fff3a0'),
    plain(
      'M170 8l5 13l14-6l-6 13l13 6l-14 4l4 14l-12-8l-8 12l-2-15l-15-1l12-9l-7-13l13 3z',
      '#ffe14a',
    ),
    flat(oval(171, 31, 6), '#ff5a1f'),
    place([94, 120], emblem),
  ];
}

export function swapBomb(): Drawing {
  const arrow = 'M-38-30h48v-15l34 24l-34 24v-15h-48z';
  return bomb(
    ['#7a0f1f', '#e8401f', '#ffb347'],
    [solid(arrow, GOLD), place([0, 0, 1, 180], solid(arrow, WHITE))],
  );
}

export function redoBomb(): Drawing {
  const mint = '#8ff5e0';
  return bomb(
    ['#0b2f6b', '#1f78d8', '#9fe4ff'],
    [line('M-24-25A35 35 0 1 1-30 19', mint, 16), flat('M-46-44l42 38l-46 5z', mint)],
  );
}

export function crystalBall(): Drawing {
  return [
    sunburst(['#b8620a', '#ffb21f', '#fff6b8']),
    solid('M66 142h68l8 22l14 12v12H44v-12l14-12z', '#7b2d8e'),
    line('M58 168h84', GOLD, 4),
    solid(oval(100, 88, 66), '#35c4d8'),
    glow(100, 88, 64, '#e0fff8'),
    line('M100 58V44M76 63l-7-12M124 63l7-12', INK, 4),
    tube('M54 92q46-58 92 0q-46 50-92 0z', INK, 1),
    flat('M54 92q46-58 92 0q-46 50-92 0z', '#ffffff'),
    solid(oval(100, 90, 22), '#8a3fd0'),
    flat(oval(100, 90, 11), INK),
    flat(oval(92, 82, 5), WHITE),
    line('M46 70q8-26 32-36', WHITE, 5),
    sparkles(WHITE, [166, 38, 18], [28, 138, 14], [174, 132, 10], [126, 128, 7]),
  ];
}
