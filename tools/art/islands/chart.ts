import { fill, group, line, oval, picture, times } from './pen';

const INK = '#a9d6ec';

function rhumbLines(x: number, y: number): string {
  const lines = times(16, (step) =>
    group(`rotate(${step * 11.25})`, line('M-2000 0H2000', INK, step % 4 ? 0.6 : 1.2)),
  );
  return `<g opacity=".11">${group(`translate(${x} ${y})`, ...lines)}</g>`;
}

function compassRose(): string {
  const point = (turn: number, reach: number): string =>
    group(
      `rotate(${turn}) scale(${reach})`,
      fill('M0-100 13-14 0 0Z', '#ecd9a4'),
      fill('M0-100-13-14 0 0Z', '#ecd9a4', 0.35),
    );
  return [
    line(oval(0, 0, 84) + oval(0, 0, 72) + oval(0, 0, 40), '#ecd9a4', 1.2),
    line(oval(0, 0, 78), '#ecd9a4', 6, 'stroke-dasharray="1.5 6.160" stroke-linecap="butt"'),
    ...times(8, (step) => point(step * 45 + 22.5, 0.52)),
    ...times(4, (step) => point(step * 90 + 45, 0.72)),
    ...times(4, (step) => point(step * 90, 1.08)),
    line('M-7-116V-134L7-116V-134', '#ecd9a4', 2.5),
  ].join('');
}

const SERPENT = [
  fill(
    'M-78 0Q-92-34-76-48L-92-44-100-50-80-62-70-72-68-62Q-54-54-64-34-70-18-60 0ZM-44 0Q-40-36-18-36T8 0H-6Q-8-22-18-22T-30 0ZM22 0Q26-26 42-26T62 0H51Q50-15 42-15T33 0ZM74 0Q78-18 96-26L90-12 102-10Q88-8 83 0Z',
    INK,
  ),
  line(`M-104 6${'q8 6 16 0'.repeat(13)}M-64 18${'q8 6 16 0'.repeat(8)}`, INK, 2),
].join('');

/** The lines of an old sea chart, on a clear ground. */
export function seaChart(): string {
  return picture(
    '0 0 1600 900',
    rhumbLines(190, 808),
    rhumbLines(1380, 150),
    `<g opacity=".3">${group('translate(190 808) scale(.7)', compassRose())}</g>`,
    `<g opacity=".14">${group('translate(1400 860) scale(.85)', SERPENT)}</g>`,
  );
}
