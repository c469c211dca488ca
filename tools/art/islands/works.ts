import { fill, glowing, group, inked, line, oval, shadow, sprite, times } from './pen';
import type { Sprite } from './pen';

const INK = '#3a2010';

const smoke = (x: number, y: number): string =>
  fill(oval(x, y, 3) + oval(x + 4, y - 4, 4) + oval(x + 11, y - 6, 5), '#fff6ea', 0.8);

const log = (x: number, y: number): string =>
  group(
    `translate(${x} ${y})`,
    inked('M-2-4 17-10A4.5 4.5 0 0 1 20-2L2 4Z', '#94592a', INK, 1),
    line('M3-3.5 17-8', '#c08448', 1.4),
    inked(oval(0, 0, 4.5), '#f6d596', INK, 1),
    line(oval(0, 0, 1.8), '#b98443', 0.8),
  );

export const LOG_PILE = sprite(
  'log-pile',
  shadow(21),
  log(-13, -4),
  log(-4, -3),
  log(5, -2),
  log(-8, -11),
  log(1, -10),
);

export const STUMP = sprite(
  'stump',
  shadow(7),
  inked('M-6 0-4-7H4L6 0Q0 3-6 0Z', '#80491f', INK, 1),
  line('M1-9 9-17', '#e3bd7c', 2),
  inked(oval(0, -7, 4.5, 2), '#f6d596', INK, 0.8),
  inked('M-2-12 2-14 4-8-1-7Z', '#dfe6ee', INK, 0.7),
);

const RAILS = 'M-16 0V-10M-5 1V-9M6 1V-9M17 0V-10M-18-7Q0-5 19-7M-18-3Q0-1 19-3';
export const FENCE = sprite('fence', line(RAILS, '#5c3d1c', 3), line(RAILS, '#e6c48c', 1.4));

export const WINDMILL = sprite(
  'windmill',
  shadow(17),
  inked('M-12 0-7-28H7L12 0Q0 4-12 0Z', '#c08a4e', INK),
  fill('M3-28H7L12 0 5 1.5Z', '#8a5a2c'),
  fill('M-4 2V-6Q-1-11 2-6V2Z', '#5b3418'),
  inked('M-9-27Q-7-37 0-39 7-37 9-27Z', '#a8402a', INK),
  ...times(4, (sail) =>
    group(
      `translate(-1 -28) rotate(${sail * 90 + 38})`,
      inked('M0-6H8V-25H0Z', '#ffedbd', '#7a4a1c', 1),
      line('M0-12H8M0-18H8', '#9b7a50', 0.8),
      line('M0 0V-26', '#5b3418', 1.6),
    ),
  ),
  fill(oval(-1, -28, 2.3), INK),
);

export const HAYSTACK = sprite(
  'haystack',
  shadow(12),
  inked('M-11 0Q-11-15 0-20 11-15 11 0 0 4-11 0Z', '#c98a1c', '#7a4a0c'),
  fill('M-10-.5Q-10-15 0-19 5-10 3 1Q-4 2-10-.5Z', '#ffdf70'),
  line('M-6-3-5-8M-1-2V-7M-3-11-1-15M7-3 6-8', '#a86a10', 0.9),
);

export const KILN = sprite(
  'kiln',
  shadow(22),
  inked('M-18 0Q-20-19-6-27L-5-37H5L6-27Q20-19 18 0 0 6-18 0Z', '#f0d2a4', INK),
  fill('M2-37H5L6-27Q20-19 18 0L9 2Q13-17 2-27Z', '#b98558'),
  line(
    'M-17-8Q0-3 18-8M-14-17Q0-13 15-17M-6-27H6M-5-16-4-22M5-16 4-22M-11-7-10-15M12-7 11-15',
    '#8c5430',
    0.9,
  ),
  inked('M-6.5-36V-40H6.5V-36Z', '#7d2f1a', INK, 1),
  inked('M-9 2V-6Q-2-18 5-6V3Z', '#3d1206', '#9c3d1c', 2),
  glowing(oval(-2, 1, 17, 11), '#ffc933cc', '#ff8a1e00'),
  fill('M-7 2Q-8-4-4-6L-2-10Q4-4 3 2Z', '#ff9a1f'),
  fill('M-4 2Q-5-2-2-5 1-2 0 2Z', '#fff3a0'),
  smoke(2, -43),
);

const brick = (x: number, y: number): string =>
  group(
    `translate(${x} ${y})`,
    inked('M0 0V-6L4-10H15V-4L11 0Z', '#7c2412', '#45130a', 1),
    fill('M.4-6 4-9.6H14.4L11-6Z', '#f68d60'),
    inked('M0 0V-6H11V0Z', '#c93f22', '#ffd9b4', 0.7),
  );

export const BRICKS = sprite(
  'bricks',
  shadow(22),
  brick(-19, 0),
  brick(-8, 0),
  brick(3, 0),
  brick(-13.5, -6),
  brick(-2.5, -6),
  brick(-8, -12),
);

export const MINE = sprite(
  'mine',
  fill('M-9 2V-15H9V2Z', '#14141e'),
  line('M-9 2V-16M9 2V-16M-12-16H12', INK, 5),
  line('M-9 2V-16M9 2V-16M-12-16H12', '#c98f4c', 3),
  fill(oval(0, -10, 2), '#ffd75e'),
);

function cart(id: string, load: string, glint: string): Sprite {
  return sprite(
    id,
    shadow(14),
    inked('M-10-13-7-19-2-18 1-22 7-19 10-13Z', load, '#20202c', 1),
    fill('M-7-18-3-17-7-14ZM1-21 5-19 0-15Z', glint),
    inked('M-12-14H12L9-3H-9Z', '#9a5f2c', INK),
    line('M-11-12.5H11', '#d9a362', 1.5),
    inked(oval(-5.5, -2, 3.2) + oval(5.5, -2, 3.2), '#aab2c0', '#20202c', 1.5),
  );
}

export const ORE_CART = cart('ore-cart', '#3f4a66', '#bfe0ff');
export const GOLD_CART = cart('gold-cart', '#ffc81e', '#fffac8');

export const PYRAMID = sprite(
  'pyramid',
  fill('M6 5 25-3 44 4Z', '#7a5220', 0.35),
  inked('M-26 0 0-31 26-3 7 5Z', '#b5864a', '#86602e', 1),
  fill('M-26 0 0-31 7 5Z', '#fdeab8'),
  line(
    'M-19-8 5-4 19-10M-13-15 3.5-13 13-17M-7-23 2-22 6-24',
    '#96703a',
    0.8,
    'stroke-opacity=".6"',
  ),
);
