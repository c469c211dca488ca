/* The faces of the development cards, 60 by 80 units about the origin. */
import { faded, fill, glowing, group, line, oval, picture, times } from './pen';

const INK = '#2a1a10';
const GOLD = '#ffd22e';
const DARK_GOLD = '#d18f0a';
const FACE = 'M-30-40H30V40H-30Z';

const outlined = (...parts: string[]): string =>
  `<g stroke="${INK}" stroke-width="1.5">${parts.join('')}</g>`;

const RAYS = times(12, (ray) => group(`rotate(${ray * 30})`, fill('M0 0-7-52H7Z', '#fff', 0.13)));

function face(top: string, bottom: string, ...parts: string[]): string {
  return picture(
    '-30 -40 60 80',
    faded(FACE, top, bottom),
    ...RAYS,
    glowing(oval(0, 0, 30), '#fff8d8aa', '#fff8d800'),
    ...parts,
    line('M-27-37H27V37H-27Z', '#f6dc94', 1.2),
  );
}

export const CARD_FACES = {
  knight: face(
    '#8a5bd0',
    '#38206a',
    outlined(
      fill('M-2-18C-8-36 16-39 23-25 25-19 24-12 21-8 20-19 12-25 4-18Z', '#e0343a'),
      fill('M-22 34Q-21 21-9 19H9Q21 21 22 34Z', '#8794ab'),
      fill('M-16 16V-5C-16-26 16-26 16-5V16L0 25Z', '#dfe6f1'),
      fill('M0-21C9-21 16-16 16-5V16L0 25Z', '#a3b0c6'),
      fill('M-16-7H16V2H3V17H-3V2H-16Z', GOLD),
    ),
    line('M-11-2.5H11', INK, 3.4),
    line('M-11 8v4M-7 8v6M7 8v6M11 8v4', INK, 1.5),
  ),
  point: face(
    '#3f8fd8',
    '#153a72',
    outlined(
      fill('M-12 6-18 33-9 28-3 35 1 8ZM12 6 18 33 9 28 3 35-1 8Z', '#e0343a'),
      fill(oval(0, -7, 21), DARK_GOLD),
      fill(oval(0, -7, 16.5), GOLD),
      fill('M0-21 4-12 13.5-11 6.5-4.5 8.5 5 0 0-8.5 5-6.5-4.5-13.5-11-4-12Z', '#fffbe6'),
    ),
  ),
  roadBuilding: face(
    '#8fd3f4',
    '#e6f6d8',
    outlined(
      fill(oval(14, -23, 7), GOLD),
      fill('M-32-4Q-14-22 4-10 18-17 32-7V42H-32Z', '#4c9a48'),
      fill('M-32 14Q0-4 32 10V42H-32Z', '#86c24c'),
      fill('M0-12C-16-2 8 4-5 15-13 22-20 30-22 42H18C10 28 24 20 17 9 12 1-4-3 4-10Z', '#e9c98c'),
      fill('M-19 12V-14H-16V12Z', '#7a4a22'),
      fill('M-25-20H-11L-6-15-11-10H-25Z', '#c9833e'),
    ),
    line('M2 0Q13 10 4 19T-3 38', '#8a5f2c', 1.8, 'stroke-dasharray="3 4"'),
  ),
  yearOfPlenty: face(
    '#58b060',
    '#17502e',
    outlined(
      ...[-32, 0, 32].map((lean) =>
        group(
          `rotate(${lean} 0 8)`,
          line('M0 4V-16', INK, 1.5),
          fill('M0-34Q7-23 0-12-7-23 0-34Z', '#f9c832'),
        ),
      ),
      fill(oval(-12, -1, 8), '#e0343a'),
      fill(oval(13, 0, 7.5), '#8a5bd0'),
      fill(oval(1, -3, 9), '#ff8f14'),
      fill('M-21 7H21L15 30H-15Z', '#c9833e'),
      line('M-18 16H18M-16 23H16M-9 8-7 30M0 8V30M9 8 7 30', '#7a4a22', 1.4),
      fill('M-23 3H23V10H-23Z', '#e9b86c'),
    ),
  ),
  monopoly: face(
    '#d8434a',
    '#661220',
    outlined(
      ...[
        [-14, 28],
        [14, 28],
        [0, 30],
        [-7, 23],
        [8, 23],
      ].map(([x = 0, y = 0]) => fill(oval(x, y, 8, 4), GOLD)),
      fill('M-18 6-22-19-10-8 0-26 10-8 22-19 18 6Z', GOLD),
      fill('M-18 5H18V13H-18Z', DARK_GOLD),
      fill(oval(-22, -20, 3) + oval(0, -27, 3.4) + oval(22, -20, 3), '#fffbe6'),
      fill('M0-10 4.5-4 0 2-4.5-4Z', '#2f7fe0'),
    ),
  ),
};
