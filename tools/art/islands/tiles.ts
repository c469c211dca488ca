import {
  drawStanding,
  faded,
  fill,
  glowing,
  group,
  hexagon,
  line,
  oval,
  picture,
  round,
  scatter,
  times,
  wobble,
} from './pen';
import type { Landscape, Spot } from './pen';

/** Every tile has the same frame, with room for surf and fog beyond the hex. */
const FRAME = '-140 -140 280 280';
const SAND = '#f0dca4';

export const clipped = (id: string, path: string, content: string): string =>
  `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;

export function landTile({ ground, standing }: Landscape): string {
  return picture(
    FRAME,
    fill(hexagon(100.5), SAND),
    clipped(
      'ground',
      hexagon(95),
      ground + line(hexagon(95), '#2a1606', 9, 'stroke-opacity=".13"'),
    ),
    line('M-94 0-47-81.4H47', '#fff', 2, 'stroke-opacity=".35"'),
    line(hexagon(95.5), '#6b4a22', 1.4, 'stroke-opacity=".75"'),
    drawStanding(standing),
  );
}

export const wave = ([x, y, scale = 1]: Spot): string =>
  group(
    `translate(${x} ${y}) scale(${scale})`,
    line('M-13 3q8 1 13-4 5 5 13 4', '#0f5488', 3, 'stroke-opacity=".4"'),
    line('M-13 0q8 1 13-5 5 6 13 5', '#9edcf2', 1.9, 'stroke-opacity=".55"'),
  );

export function seaTile(variant: number): string {
  const ripples = scatter(24, variant + 40).map(([x, y]) => `M${x - 5} ${y}h10`);
  return picture(
    FRAME,
    glowing(hexagon(100.5), '#2483b8', '#2079ae', '#1b6ca0'),
    line(ripples.join(''), '#3288ba', 1.2),
    ...scatter(54, variant + 20, 76).map(wave),
    line(hexagon(100), '#8fd0ec', 1.5, 'stroke-opacity=".35"'),
  );
}

/** A hexagon with round corners and a wandering edge. */
export function coast(radius: number, ripple: number): string {
  const points = times(72, (step) => {
    const turn = (step * Math.PI) / 36;
    const toEdge = 86.6 / Math.cos((turn % (Math.PI / 3)) - Math.PI / 6);
    const reach =
      Math.min(toEdge, 97.5) +
      radius +
      ripple * (Math.sin(turn * 11) + Math.sin(turn * 17 + 1) / 2);
    return `${round(reach * Math.cos(turn))} ${round(reach * Math.sin(turn))}`;
  });
  return `M${points.join(' ')}Z`;
}

/** The shallows are pale and thin, so that they barely tint a neighbour's beach where they cross it. */
export function shoreTile(): string {
  return picture(
    FRAME,
    fill(coast(38, 1.5), '#5fe0dc', 0.13),
    fill(coast(30, 1.5), '#6fe8dc', 0.17),
    fill(coast(22, 1.5), '#9cf5e0', 0.26),
    fill(coast(14.5, 1.6), '#fff', 0.7),
    fill(coast(11.5, 1.1), '#dcc286'),
    fill(coast(8.5, 1), SAND),
  );
}

export const billow = ([x, y, scale = 1]: Spot): string =>
  group(
    `translate(${x} ${y}) scale(${scale})`,
    glowing(oval(4, 6, 34, 19), '#66788f77', '#66788f33', '#66788f00'),
    faded(
      'M-33 8A12 12 0 0 1-24-10 15 15 0 0 1-1-20 14 14 0 0 1 18-11 13 13 0 0 1 33 8Q22 20 0 20T-33 8Z',
      '#fff',
      '#e6ecf2',
      '#c9d3dfcc',
      '#c3cedb00',
    ),
  );

/** Billows heaped from the back to the front, in a ring that keeps the shape of the hex. */
export function fogTile(variant: number): string {
  const ring = (count: number, reach: (step: number) => number, scale: number): Spot[] =>
    times(count, (step) => {
      const turn = (step * 2 * Math.PI) / count;
      const nudge = wobble(step + count + variant * 19);
      return [
        round(reach(step) * Math.cos(turn)),
        round(reach(step) * Math.sin(turn) * 1.06 + 2 + nudge * 3),
        round(scale + nudge * 0.12),
      ];
    });
  const billows = [
    ...ring(12, (step) => (step % 2 ? 68 : 76), 0.84),
    ...ring(5 + variant, () => 36, 1.15),
  ];
  return picture(
    FRAME,
    glowing(oval(0, 0, 118, 108), '#cbd7e4', '#cbd7e4', '#cbd7e4', '#cbd7e4cc', '#cbd7e400'),
    line(hexagon(100), '#cbd7e4', 9, 'stroke-opacity=".45"'),
    faded(hexagon(100), '#bfcbda', '#a9b8cb'),
    ...billows.toSorted((one, other) => one[1] - other[1]).map(billow),
    line(hexagon(100), '#6c819e', 2.2, 'stroke-opacity=".55"'),
    glowing(oval(0, 0, 50), '#f7fafcee', '#f7fafcaa', '#f7fafc00'),
  );
}
