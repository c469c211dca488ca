import { landscape } from './landscapes';
import type { Land } from './landscapes';
import {
  drawStanding,
  faded,
  fill,
  glowing,
  group,
  hexagon,
  inked,
  line,
  oval,
  picture,
  round,
  shadow,
  sprite,
  stand,
  times,
  wobble,
} from './pen';
import type { Spot, Sprite, Standing } from './pen';
import * as nature from './nature';
import { billow, clipped, coast, wave } from './tiles';

const TILT = 0.6;
const INK = '#2a1a10';

/** Each hex's column and row on the tilted board, from the back to the front. */
const ISLAND: [Land, number, number][] = [
  ['ore', 0, -1],
  ['wood', -1, -0.5],
  ['gold', 1, -0.5],
  ['wheat', 0, 0],
  ['brick', -1, 0.5],
  ['wood', 1, 0.5],
  ['sheep', 0, 1],
];

const house = (id: string, wall: string, roof: string, side: string): Sprite =>
  sprite(
    id,
    shadow(19),
    inked('M-14 2V-13L-4-27 7-13V2Z', wall, INK, 1.6),
    inked('M7-13 17-17V-2L7 2Z', side, INK, 1.6),
    inked('M-4-27 7-30 19-17 8-12Z', roof, INK, 1.6),
    inked('M-7 2V-8H0V2Z', '#ffe9a0', INK, 1),
  );

const SHIP = [
  fill(oval(6, 8, 92, 13), '#06304f', 0.4),
  line('M-8-20V-170M46-20V-124M70-34 112-56', '#4a2a14', 4),
  line('M110-55 46-122-8-166-72-46', '#3a2412', 1),
  inked('M-8-170Q10-178 34-168 12-164-8-156Z', '#d6252e', INK),
  inked('M52-116Q92-92 104-56L62-52Q68-84 52-116Z', '#f5dfb4', INK, 1.6),
  inked('M-36-150H20Q30-132 22-116H-34Q-26-132-36-150Z', '#fff8e6', INK, 1.6),
  inked('M-52-110H36Q56-76 38-44-4-54-48-44-32-76-52-110Z', '#fff8e6', INK, 1.6),
  fill(
    'M-30-109H-14Q4-78-10-49L-27-48Q-12-78-30-109ZM4-109H20Q38-78 23-48L7-49Q22-78 4-109Z',
    '#d6252e',
  ),
  inked('M-80-50H-48L-44-32Q10-22 78-40 70-4 46 8H-52Q-74-10-80-50Z', '#7d4620', INK, 2),
  line('M-72-26Q0-6 70-26', '#f3bd4c', 4),
  line('M-64-11Q0 5 60-9', '#4e2910', 2),
  line('M-68-40H-54', '#ffe08a', 5, 'stroke-dasharray="0 7"'),
  line(`M-84 6${'q11 9 22 0'.repeat(7)}M-128 14q16 5 32 0`, '#eaf9ff', 4),
].join('');

function island(): string {
  const places = ISLAND.map(([land, column, row], index) => ({
    x: column * 150,
    y: round(row * 173.2 * TILT),
    ...landscape(land, index === 5 ? 2 : 0),
  }));
  const layer = (drop: number, draw: (ground: string) => string): string =>
    places
      .map(({ x, y, ground }) =>
        group(`translate(${x} ${y + drop}) scale(1 ${TILT})`, draw(ground)),
      )
      .join('');
  const standing = places.flatMap(({ x, y, standing: things }) =>
    things.map(({ sprite: thing, spot }): Standing => ({
      sprite: thing,
      spot: [x + spot[0], y + spot[1] * TILT, spot[2]],
    })),
  );
  return [
    layer(24, () => glowing(oval(0, 0, 175), '#7af0e0', '#7af0e0aa', '#7af0e000')),
    layer(18, () => fill(coast(24, 2.5), '#f2ffff', 0.35)),
    layer(17, () => fill(coast(14, 2), '#f2ffff')),
    ...[16, 12, 8, 4].map((drop) =>
      layer(drop, () => fill(hexagon(104), drop > 8 ? '#8f6537' : '#bd9052')),
    ),
    layer(0, () => fill(hexagon(104), '#f0dca4')),
    layer(0, (ground) => clipped('ground', hexagon(95), ground)),
    line('M-50 52-100 104', INK, 11),
    line('M-50 52-100 104', '#e8343a', 7),
    drawStanding([
      ...standing,
      ...stand(nature.SNOW_PEAK, [0, -92, 1.7]),
      ...stand(nature.PINE, [150, 50, 1.3], [136, 62, 1.1], [-150, -48, 1.3]),
      ...stand(nature.EWE, [2, 110, 1.4]),
      ...stand(house('red-house', '#d6252e', '#ff6a62', '#8e1220'), [-52, 58, 1.3]),
      ...stand(house('blue-house', '#2358e0', '#6b9cff', '#15338f'), [100, 110, 1.3]),
    ]),
  ].join('');
}

const fogBank = (x: number, y: number, count: number, scale: number): string =>
  times(count, (step) =>
    billow([
      round(x + step * 36 * scale),
      round(y + wobble(step + y) * 9 * scale),
      round(scale * (1 + wobble(step + x) * 0.25)),
    ]),
  ).join('');

/** A ship leaves a settled island for the fog at dawn. */
export function cover(): string {
  const waves = times(46, (step): Spot => {
    const depth = (step + 1) / 46;
    return [round(400 + wobble(step + 7) * 400), round(215 + depth * 380), round(0.5 + depth)];
  });
  return picture(
    '0 0 800 600',
    faded('M0-60H800V260H0Z', '#1d4f86', '#5fa5cf', '#ffe2b0', '#ffc98a'),
    faded('M0 186H800V600H0Z', '#69bfd4', '#1f7db2', '#0d4673'),
    glowing(oval(610, 150, 260, 170), '#fffbe0', '#ffe9a866', '#ffe9a800'),
    fill(oval(610, 140, 36), '#fffdf0'),
    fill('M560 202 610 160 628 172 672 104 700 146 716 134 780 202Z', '#6f8fb4', 0.75),
    fill('M672 104 700 146 716 134 780 202H690L678 150Z', '#56759e', 0.6),
    ...waves.map(wave),
    fogBank(-20, 186, 20, 1.2),
    fogBank(520, 222, 6, 1.7),
    fogBank(600, 272, 4, 2.2),
    group('translate(334 352) scale(1.14)', island()),
    fogBank(730, 340, 2, 2.4),
    group('translate(664 556) scale(1.08)', SHIP),
    fogBank(-20, 590, 3, 2.4),
    line(
      'M440 80q10-9 18 1 8-10 18-3M490 56q7-6 13 1 6-7 13-2M120 84q8-7 15 1 7-8 15-2',
      '#fff',
      2.6,
    ),
  );
}
