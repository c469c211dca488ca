import { GOLD, lighten, mix, WHITE } from './colour';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  puff,
  row,
  sparkles,
  type Drawing,
} from './shapes';

/** Each scene is painted in one character's three tones, so her pictures share a palette. */
export type Palette = readonly [dark: string, middle: string, light: string];

const SQUARE = 'M0 0h200v200H0z';

function sky([dark, middle, light]: Palette): Drawing {
  return [
    flat(SQUARE, mix(dark, middle, 0.45)),
    glow(100, 100, 150, middle),
    glow(100, 100, 105, light),
  ];
}

function stars(): Drawing {
  return sparkles(
    WHITE,
    [16, 20, 6],
    [48, 10, 3],
    [184, 70, 5],
    [12, 84, 4],
    [140, 12, 4],
    [182, 16, 3],
    [30, 52, 2],
  );
}

function moon(x: number, y: number, radius: number, light: string): Drawing {
  const craters = oval(-4, -4, 2) + oval(5, 2, 2.5) + oval(-3, 6, 1.2) + oval(4, -6, 1);
  return [
    glow(x, y, radius * 1.6, light),
    flat(oval(x, y, radius), lighten(light, 0.7)),
    place([x, y, radius / 10], flat(craters, light, 0.6)),
  ];
}

function ground(colour: string): string {
  return flat('M0 178q50-14 100-6t100-4v32H0z', colour);
}

export function sunburst(palette: Palette): Drawing {
  const rays = Array.from({ length: 12 }, (_, index) => {
    const edge = (step: number): string =>
      `${Math.round(100 + Math.cos((step * Math.PI) / 6) * 160)} ${Math.round(100 + Math.sin((step * Math.PI) / 6) * 160)}`;
    return `M100 100L${edge(index)} ${edge(index + 0.5)}z`;
  });
  return [sky(palette), flat(rays.join(''), palette[2], 0.28), stars()];
}

export function moonlitClouds(palette: Palette): Drawing {
  const [, middle, light] = palette;
  return [
    sky(palette),
    moon(106, 84, 66, light),
    stars(),
    flat(puff(14, 186, 50, 26, 9) + puff(184, 180, 50, 28, 9), lighten(middle, 0.3)),
    flat(puff(96, 212, 100, 26, 13), lighten(light, 0.4)),
  ];
}

export function forest(palette: Palette): Drawing {
  const [dark, middle] = palette;
  const tree = flat(
    'M-100 200V0h14q-2 24 4 34q16-10 20-34h6q-2 20-9 28l22-6l-25 12l-14 14q-8 80 8 152z',
    dark,
  );
  return [
    sky(palette),
    stars(),
    flat(
      row([10, 84], 36, 6, 'l14 32h-7l15 30h-8l12 40h-52l12-40h-8l15-30h-7z'),
      mix(middle, dark, 0.3),
      0.8,
    ),
    place([100, 0], mirrored(tree)),
    ground(dark),
  ];
}

export function rooftops(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  return [
    sky(palette),
    moon(168, 32, 18, light),
    stars(),
    flat(row([-14, 200], 46, 5, 'v-58l18-20l8 9v-9h6v15l6 5v58z'), mix(middle, dark, 0.4)),
    flat(row([0, 200], 52, 4, 'v-28l24-20l26 20v28z'), dark),
    flat(
      row([16, 174], 52, 4, 'h6v10h-6zm10 0h6v10h-6z') + row([2, 140], 46, 5, 'h5v7h-5z'),
      '#ffdf80',
    ),
  ];
}

export function castle(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  const towers = [
    flat('M0 140h30v-30l10-28l10 28v20h8v-46h-4l14-40l14 40h-4v116H0z', mix(middle, dark, 0.45)),
    flat('M76 200V102h-5l17-48l17 48v98z', dark),
    flat('M84 124v-10q4-7 8 0v10zM65 102v-9q3-5 6 0v9zM84 154v-10q4-7 8 0v10z', '#ffe9a0'),
  ];
  return [
    sky(palette),
    moon(164, 26, 14, light),
    stars(),
    place([100, 0], mirrored(towers)),
    ground(dark),
  ];
}

export function seashore(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  return [
    sky(palette),
    moon(34, 36, 20, light),
    flat(puff(172, 40, 28, 7, 8) + puff(8, 78, 24, 6, 8), WHITE, 0.55),
    flat('M130 134q24-34 40-22q14-22 30-14v36z', mix(middle, dark, 0.5)),
    flat('M0 130h200v70H0z', mix(middle, dark, 0.35)),
    flat(`M0 200v-34${'q14 12 25-2'.repeat(8)}v50z`, dark, 0.7),
    line(
      row([4, 142], 42, 5, 'q6 4 12 0q6 4 12 0') + row([-10, 186], 46, 5, 'q7 5 14 0q7 5 14 0'),
      light,
      2,
    ),
  ];
}

export function mountains(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  return [
    sky(palette),
    moon(166, 30, 17, light),
    stars(),
    flat('M0 110l28-46l50 70l30-30l22 24l42-56l28 40v88H0z', mix(middle, dark, 0.4)),
    flat('M28 64l19 27l-12-4l-7 10l-6-10l-10 3zM172 72l18 26l-12-4l-6 9l-7-9l-12 3z', WHITE, 0.85),
    flat('M0 140l50 30l70-14l30 8l50-30v66H0z', dark),
  ];
}

export function parlour(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  const curtain = [
    flat('M100 0H56Q62 56 90 84Q80 130 84 176h16z', dark),
    line('M72 0q2 44 20 76M88 0q0 40 7 72', middle, 1.5),
    line('M89 85h12', GOLD, 4),
  ];
  return [
    sky(palette),
    flat(row([6, 0], 22, 9, 'h10v170h-10z'), light, 0.22),
    flat('M0 168h200v32H0z', mix(dark, middle, 0.25)),
    flat(row([0, 168], 40, 6, 'h20l-6 15h20l-7 17h-20l7-17h-20z'), light, 0.3),
    place([100, 0], mirrored(curtain)),
  ];
}

export function shelves(palette: Palette, stock: 'books' | 'bottles'): Drawing {
  const [dark, middle, light] = palette;
  const [tall, short] =
    stock === 'books'
      ? ['v-32h8v32zm10 0v-26h7v26z', 'l-4-28l8-1l5 29z']
      : ['c-9-10 3-16 3-20v-10h6v10c0 4 12 10 3 20z', 'v-17h3v-4h8v4h3v17z'];
  return [
    sky(palette),
    [44, 94, 144].map((y, index) => [
      flat(row([4 - index * 14, y], 40, 6, tall), mix(dark, middle, 0.25)),
      flat(row([26 - index * 14, y], 40, 6, short), mix(light, GOLD, 0.4), 0.7),
      flat(`M0 ${y}h200v5H0z`, dark),
    ]),
    glow(100, 96, 96, light),
    flat('M0 178h200v22H0z', dark),
  ];
}

export function graveyard(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  return [
    sky(palette),
    moon(36, 38, 24, light),
    stars(),
    flat(
      `${row([6, 180], 17, 12, 'v-58h-3l5-11l5 11h-3v58z')}M0 134h200v4H0z`,
      mix(dark, middle, 0.4),
    ),
    flat('M4 190v-34q15-22 30 0v34zM166 190v-30q15-22 30 0v30z', dark),
    ground(dark),
  ];
}

export function colonnade(palette: Palette): Drawing {
  const [dark, middle, light] = palette;
  const column = [
    flat('M72 14h28v8h-4v148h4v10H72v-10h4V22h-4z', lighten(light, 0.3)),
    line('M81 26v140M87 26v140M92 26v140', middle, 1.5),
  ];
  return [
    sky(palette),
    place([100, 0], mirrored(column)),
    flat('M0 0h200v16H0zM0 180h200v20H0z', dark),
    line(row([2, 12], 16, 13, 'v-8h10v5h-5m-5 3h16'), light, 1.4),
  ];
}

export function snowfall(): Drawing {
  const flakes = Array.from(
    { length: 26 },
    (_, index) => `M${(index * 73 + 9) % 200} ${(index * index * 17 + 11) % 170}h0`,
  );
  return [line(flakes.join(''), '#ffffff', 3.5), ground('#f0faff')];
}
