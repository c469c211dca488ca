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
    clipped('ground', hexagon(95), ground + line(hexagon(95), '#2a1606', 9, 'opacity=".13"')),
    line('M-94 0-47-81.4H47', '#fff', 2, 'opacity=".35"'),
    line(hexagon(95.5), '#6b4a22', 1.4, 'opacity=".75"'),
    clipped('standing', hexagon(99), drawStanding(standing)),
  );
}

export const wave = ([x, y, scale = 1]: Spot): string =>
  group(
    `translate(${x} ${y}) scale(${scale})`,
    line('M-13 3q8 1 13-4 5 5 13 4', '#0f5488', 3, 'opacity=".4"'),
    line('M-13 0q8 1 13-5 5 6 13 5', '#9edcf2', 1.9, 'opacity=".55"'),
  );

export function seaTile(variant: number): string {
  return picture(
    FRAME,
    fill(hexagon(100.5), '#1b6ca0'),
    glowing(hexagon(100), '#2483b8', '#2079ae', '#1b6ca0'),
    ...scatter(17, variant + 40, 90).map(([x, y]) =>
      line(`M${x} ${y}q5 2 10 0`, '#7cc8ea', 1.2, 'opacity=".13"'),
    ),
    ...scatter(54, variant + 20, 76).map(wave),
    line(hexagon(100), '#8fd0ec', 1.5, 'opacity=".35"'),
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
    glowing(oval(4, 4, 38, 22), '#66788f77', '#66788f33', '#66788f00'),
    faded(
      'M-33 8A12 12 0 0 1-24-10 15 15 0 0 1-1-20 14 14 0 0 1 18-11 13 13 0 0 1 33 8Q22 20 0 20T-33 8Z',
      '#fff',
      '#e6ecf2',
      '#c9d3dfcc',
      '#c3cedb00',
    ),
  );

export function fogTile(variant: number): string {
  const rim = times(18, (step) => {
    const turn = (step * Math.PI) / 9;
    const reach = step % 3 === 0 ? 80 : 72;
    return oval(
      reach * Math.cos(turn),
      reach * Math.sin(turn),
      19 + 3 * wobble(step + variant * 19),
    );
  }).join('');
  const billows = scatter(37, variant + 30, 72).toSorted((one, other) => one[1] - other[1]);
  return picture(
    FRAME,
    glowing(oval(0, 0, 114, 104), '#dfe8f0', '#dfe8f0', '#dfe8f0', '#dfe8f0cc', '#dfe8f000'),
    group('translate(2 4)', fill(rim, '#5b708c', 0.4)),
    faded(rim, '#f2f6f9', '#d3dce6', '#b9c6d5'),
    faded(hexagon(88), '#dfe6ee', '#bcc8d6'),
    ...billows.map(billow),
    line(hexagon(99), '#7488a3', 2, 'opacity=".5"'),
    glowing(oval(0, 0, 52), '#f7fafcee', '#f7fafcaa', '#f7fafc00'),
  );
}
