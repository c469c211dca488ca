import * as nature from './nature';
import { faded, fill, glowing, group, line, oval, scatter, stand, times } from './pen';
import type { Landscape, Spot } from './pen';
import * as works from './works';

/*
 * A number token hides a circle of radius 35 in the middle and pieces hide the corners, so each
 * landscape keeps its landmarks in the ring between.
 */

const WHOLE = 'M-100-90H100V90H-100Z';

/** A slope whose crest crosses the hex at about `y`. */
const crest = (y: number, swell: number): string =>
  `M-100 ${y}Q-50 ${y - swell} 0 ${y}T100 ${y - swell / 3}`;
const slope = (y: number, swell: number): string => `${crest(y, swell)}V${y + 75}H-100Z`;

function wood(variant: number): Landscape {
  const isInClearing = ([x, y]: Spot): boolean => Math.hypot(x / 1.1, y - 72) < 36;
  const trees = scatter(20, variant + 1, 90).filter(
    (spot) => !isInClearing(spot) && spot[1] > -62 && Math.hypot(spot[0], spot[1] - 10) > 24,
  );
  const kinds = [nature.PINE, nature.FIR, nature.PINE, nature.OAK, nature.FIR];
  return {
    ground:
      faded(WHOLE, '#1b5334', '#2f7438') +
      glowing(oval(0, 62, 58, 36), '#b4c062', '#7fab48', '#4f8c3c00'),
    standing: [
      ...trees.flatMap((spot, index) =>
        stand(kinds[(index * 2 + variant) % 5] ?? nature.PINE, spot),
      ),
      ...stand(works.LOG_PILE, [-10, 68, 1.15]),
      ...stand(works.STUMP, [23, 73]),
    ],
  };
}

function sheep(variant: number): Landscape {
  const hills = [-52, -8, 42].map((y, index) => {
    const swell = index % 2 === 0 ? 26 : -24;
    return (
      faded(slope(y, swell), '#bde468', '#7dbd42', '#68ab3a') +
      line(crest(y, swell), '#ddf59a', 1.4)
    );
  });
  return {
    ground: faded(WHOLE, '#76b944', '#3f8a34') + hills.join(''),
    standing: [
      ...scatter(23, variant + 4).flatMap((spot, index) =>
        stand(index % 3 ? nature.TUFT : nature.DAISIES, spot),
      ),
      ...stand(works.FENCE, [-24, -61], [9, -62]),
      ...stand(nature.OAK, [38, -45, 1.05]),
      ...stand(
        nature.EWE,
        [-10 - variant * 4, -43, 1.15],
        [-55, 4 + variant * 6, 1.1],
        [-18, 66, 1.15],
      ),
      ...stand(nature.RAM, [57, 14 - variant * 6, 1.1], [22, 60, 0.85]),
      ...(variant === 1 ? stand(nature.RAM, [-48, -22, 0.8]) : []),
    ],
  };
}

function wheat(variant: number): Landscape {
  const field = (y: number, swell: number, lean: number, top: string, foot: string): string =>
    faded(slope(y, swell), top, foot) +
    `<clipPath id="field${y}"><path d="${slope(y, swell)}"/></clipPath><g clip-path="url(#field${y})">` +
    line(
      times(34, (row) => `M${row * 9 - 150} ${y - 20}q${lean / 3} 20 ${lean} 75`).join(''),
      '#b47712',
      2,
      'stroke-opacity=".42"',
    ) +
    `</g>${line(crest(y, swell), '#8c9a2e', 3.4)}${line(crest(y + 2, swell), '#fff0a6', 1.4)}`;
  const crop = scatter(9.5, variant + 8, 90).filter(([x, y]) => y > 60 - Math.abs(x) * 0.42);
  return {
    ground:
      field(-100, 0, 60, '#ffe68a', '#e8b030') +
      field(-44, 22, -50, '#ffdc5e', '#e5a422') +
      field(-2, -22, 44, '#fbcd42', '#d8921a') +
      faded(slope(44, -8), '#e3a423', '#bf7d14'),
    standing: [
      ...stand(nature.EAR, ...crop),
      ...stand(works.WINDMILL, variant === 2 ? [52, -2, 1] : [-51, -3, 1]),
      ...stand(
        works.HAYSTACK,
        [2, -48],
        [24, -52, 0.8],
        variant === 2 ? [-56, -6, 1.1] : [58, -6, 1.1],
      ),
    ],
  };
}

function brick(variant: number): Landscape {
  const pit = ['#f0a268', '#a84424', '#d9783f', '#8f3519', '#c4622f'].map((colour, step) =>
    fill(oval(52, 26 + step * 1.8, 36 - step * 5.5, 20 - step * 3.3), colour),
  );
  const clod = nature.boulder('clod', '#f5ac74', '#cf6334', '#7f2c15');
  return {
    ground:
      faded(WHOLE, '#b04a26', '#cf6a38') +
      faded(slope(-22, 14), '#e2854c', '#bd552b') +
      pit.join('') +
      faded(slope(50, 22), '#eb9a60', '#c45c2e') +
      line('M-50 18Q-52 46-12 52', '#f7c08c', 7, 'stroke-opacity=".55"'),
    standing: [
      ...stand(nature.MESA, [-20, -46, 0.88], [18 - variant * 3, -38, 1.1], [54, -10, 0.85]),
      ...stand(works.KILN, [-56, 14, 1.08]),
      ...stand(works.BRICKS, [-12, 72, 1.25], [27, 66, 0.8]),
      ...stand(clod, [-46, 42 + variant * 3, 0.7], [56, 34, 0.55], [-38, 50, 0.45]),
    ],
  };
}

function ore(variant: number): Landscape {
  const track = 'M-22 60Q-18 74 40 70';
  return {
    ground:
      faded(WHOLE, '#56627e', '#8c95a6') +
      faded(slope(48, 14), '#aab0ba', '#7b8496') +
      line(track, '#5a3d24', 9, 'stroke-dasharray="2 5" stroke-linecap="butt"') +
      line(track, '#394052', 5.5) +
      line(track, '#a3a9b4', 3),
    standing: [
      ...stand(
        nature.SNOW_PEAK,
        [-30, -30, 0.8],
        [6 + variant * 4, -19, 1.12],
        [-50, 8, 0.9],
        [52, 4 + variant * 3, 0.92],
      ),
      ...stand(nature.CRAG, [-28, 56, 0.85], [46, 44, 0.62]),
      ...stand(works.MINE, [-23, 59, 0.95]),
      ...stand(works.ORE_CART, [14, 72, 1.15]),
      ...stand(nature.STONE, [38, 62, 0.7], [-66, 26, 0.7], [70, 20, 0.55]),
    ],
  };
}

function gold(variant: number): Landscape {
  const river =
    'M0-66C-6-58 2-52-10-36S-34 4-56 14-66 50-34 54-8 70-20 92H30C38 70 30 46 6 38S34-10 14-38C4-54 8-60 4-66Z';
  const ripples =
    'M3-52 1-40M-52 26q-6 8 2 14M-40 30q0 8 10 11M-24 46q12 0 20 7M8 52q10 6 10 16M2 64q4 8 0 16';
  return {
    ground:
      faded(WHOLE, '#3b2c2a', '#6d5138') +
      glowing(oval(0, 14, 98, 84), '#ffc83299', '#ffb02000') +
      line(river, '#2b1d16', 6) +
      faded(river, '#fff3a0', '#ffd230', '#f5b014') +
      line(river, '#c98605', 1.8) +
      line(ripples, '#fffbd6', 1.8) +
      group('translate(4 4)', line(ripples, '#dd9a0c', 1.3)),
    standing: [
      ...stand(
        nature.GOLD_PEAK,
        [2, -62, 0.4],
        [-23, -41, 0.7],
        [26, -39, 0.72],
        [-56, -4, 0.72],
        [58, -2, 0.7],
      ),
      ...stand(works.GOLD_CART, [52, 36, 1.25]),
      ...stand(
        nature.NUGGET,
        [-28, 75, 1.3],
        [-43, 64, 0.7],
        [37, 70, 1.05],
        [-68, 20, 0.8],
        [36 + variant * 3, 50, 0.55],
      ),
      ...stand(
        nature.SPARKLE,
        [-18, 76, 0.7],
        [0, -54, 1.1],
        [64, 8, 0.9],
        [-46, 30],
        [42, 54, 0.8],
      ),
    ],
  };
}

function desert(variant: number): Landscape {
  const dune = (x: number, y: number): string =>
    group(
      `translate(${x} ${y})`,
      faded('M-80 34Q-30 20 0 0 34 16 84 34V60H-80Z', '#fff0c2', '#edd197', '#e9ca8c00'),
      faded('M0 0Q34 16 84 34 40 46-4 42 22 30 8 18-2 10 0 0Z', '#c2914e', '#dbb471', '#e3c080'),
      line('M-38 28q12-1 22-7M-30 34q14-1 25-8', '#d3ae6c', 1.1),
    );
  return {
    ground:
      faded(WHOLE, '#e3bf7c', '#ecd298') +
      dune(-30, -80) +
      dune(46, -48) +
      dune(-52, -26) +
      dune(30, 8) +
      dune(-30, 38),
    standing: [
      ...stand(works.PYRAMID, [2, -44, 1.05], [-28, -42, 0.55]),
      ...stand(nature.CACTUS, [-56, 22, 1.2], [58, 14 + variant * 8, 0.9]),
      ...stand(nature.BONES, [4, 68, 1.1]),
    ],
  };
}

const PAINTERS = { wood, brick, sheep, wheat, ore, gold, desert };
export type Land = keyof typeof PAINTERS;
export const LANDS: Land[] = ['wood', 'brick', 'sheep', 'wheat', 'ore', 'gold', 'desert'];

/** The second variant swaps left and right by moving its sprites, so their light stays put. */
export function landscape(land: Land, variant: number): Landscape {
  const painted = PAINTERS[land](variant);
  if (variant !== 1) {
    return painted;
  }
  return {
    ground: land === 'desert' ? painted.ground : group('scale(-1 1)', painted.ground),
    standing: painted.standing.map(({ sprite, spot: [x, y, scale] }) => ({
      sprite,
      spot: [-x, y, scale],
    })),
  };
}
