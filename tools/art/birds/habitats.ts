import { darken, lighten, mix, WHITE } from '../drawing/colour';
import {
  flat,
  glow,
  line,
  oval,
  place,
  puff,
  row,
  solid,
  tube,
  type Drawing,
  type Placement,
} from '../drawing/shapes';

export const LEAF = '#3c9d4e';
export const BARK = '#8a5a35';
const SQUARE = 'M0 0h200v200H0z';

export function sky(colour: string): Drawing {
  return [flat(SQUARE, colour), glow(120, 80, 135, lighten(colour, 0.6))];
}

export function cloud(spot: Placement): string {
  return place(
    spot,
    flat('M-26 8a9 9 0 0 1 5-16a15 15 0 0 1 28-5a11 11 0 0 1 16 8a7 7 0 0 1 1 13z', WHITE, 0.85),
  );
}

export function leaf(spot: Placement, colour = LEAF): string {
  return place(
    spot,
    flat('M0 0Q22-24 62 0Q22 24 0 0', colour),
    line('M0 0h52M14 0l9-8M14 0l9 8M28 0l8-7M28 0l8 7', lighten(colour), 1),
  );
}

export function fish(spot: Placement): string {
  return place(
    spot,
    solid('M-16 0Q-2-9 11-1l8-5v12l-8-5Q-2 9-16 0z', '#cfe3ee'),
    flat(oval(-10, -1, 1.2), '#21122e'),
  );
}

export function branch(y: number): Drawing {
  return [
    tube(`M-5 ${y + 8}Q90 ${y - 6} 205 ${y + 4}`, BARK, 9),
    leaf([160, y, 0.55, -50]),
    leaf([26, y + 6, 0.5, 120]),
  ];
}

function water(y: number, colour: string): Drawing {
  return [
    flat(`M0 ${y}h200V200H0z`, colour),
    flat(`M0 ${y + 28}q50-8 100 0t100 0V200H0z`, darken(colour, 0.12)),
    line(
      row([8, y + 10], 50, 4, 'q6 4 12 0t12 0') + row([30, y + 36], 56, 3, 'q7 4 14 0t14 0'),
      lighten(colour, 0.6),
    ),
  ];
}

export function jungle(colour: string): Drawing {
  const far = mix(colour, LEAF, 0.45);
  return [
    sky(colour),
    leaf([-8, 60, 1.3, -20], far),
    leaf([210, 150, 1.4, 200], far),
    leaf([150, 215, 1.3, -110], far),
    leaf([-6, 150, 1.1, -30], far),
    leaf([-8, -4, 1, 30]),
    leaf([206, -6, 0.9, 140]),
    leaf([208, 204, 1, 225], '#23784a'),
    leaf([-6, 206, 0.9, -40], '#23784a'),
  ];
}

export function coast(colour: string, cliff: string): Drawing {
  return [
    sky(colour),
    cloud([34, 30]),
    cloud([172, 52, 0.7]),
    flat('M-5 135l22-48 18 16 16-10 30 42zM140 135l26-32 14 10 25-20v42z', cliff),
    water(134, '#2a8fc7'),
  ];
}

export function lake(colour: string, surface: string): Drawing {
  const reeds = [
    line(
      'M10 165V98M20 168l4-56M190 168l-3-66M15 168q-2-24-13-36M183 168q0-20-10-32',
      '#3d7d45',
      2.2,
    ),
    line('M10 100v14M24 113l-1 12M187 104v13', BARK, 5.5),
  ];
  return [
    sky(colour),
    cloud([40, 28, 0.8]),
    flat(puff(20, 138, 50, 18, 11) + puff(180, 138, 56, 14, 11), mix(colour, LEAF, 0.5)),
    water(138, surface),
    reeds,
  ];
}

export function woods(colour: string, floor: string): Drawing {
  return [
    sky(colour),
    line('M18 0v180M18 80l24-30M182 0v180M182 100l-22-26', darken(colour, 0.2), 11),
    line('M58 0v180M148 0v180', darken(colour, 0.08), 6),
    flat(puff(15, 0, 52, 24, 11) + puff(185, -4, 56, 24, 11), mix(floor, colour, 0.3)),
    flat('M0 168q60-14 110-4t90-4v40H0z', floor),
  ];
}

export function grassland(colour: string, grass: string): Drawing {
  const tree = darken(colour, 0.35);
  return [
    sky(colour),
    flat(oval(170, 32, 15), WHITE, 0.85),
    line('M176 150v-26m0 12l-10-12m10 10l10-10', tree, 2.5),
    flat(puff(176, 120, 22, 5, 9), tree),
    flat('M0 146q70-10 200 2v52H0z', grass),
    flat('M0 178q90-14 200 0v22H0z', darken(grass, 0.14)),
    line(row([10, 192], 35, 6, 'l-4-10m4 10l1-14m-1 14l6-9'), lighten(grass, 0.4)),
  ];
}
