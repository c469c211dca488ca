import { createRandom } from '../../../machines/kit';
import { flat, flip, glow, line, mirrored, oval, place, sparkles } from '../drawing/shapes';
import type { Drawing, Placement, Point } from '../drawing/shapes';
import { tileSvg } from '../drawing/tile';

export const SHADOW = '#0a0414';

export function stars([width, height]: Point, count: number): Drawing {
  const random = createRandom(31);
  const spot = (): Point => [random.int(0, width), random.int(0, height)];
  const dots = Array.from({ length: count }, () => oval(...spot(), random.int(6, 15) / 10));
  const bright = Array.from({ length: count / 8 }, (): Placement => [...spot(), random.int(3, 7)]);
  return [flat(dots.join(''), '#f3e4ff', 0.6), sparkles('#ffe9a8', ...bright)];
}

export function moon(): Drawing {
  return [
    glow(0, 0, 210, '#9a5fc4'),
    flat(oval(0, 0, 100), '#ffeab0'),
    flat(oval(-42, -30, 17) + oval(36, 40, 23) + oval(44, -42, 10) + oval(-34, 52, 9), '#f0cf86'),
  ];
}

export function bats(colour: string, ...spots: Placement[]): Drawing {
  const half = 'M0-4l4-7l2 8q12-13 32-7q-8 5-7 13q-9-4-13 5q-9-4-18 7z';
  return spots.map((spot) => place(spot, mirrored(flat(half, colour))));
}

export function rider(): Drawing {
  return [
    line('M-58 26L62 4', SHADOW, 4),
    flat('M-48 22q-20-8-42 0l12 4l-14 7l15 1l-9 10q26-2 40-17z', SHADOW),
    flat(
      'M8-24q-20 6-52 2q8 8 20 10l-18 10q14 5 24 3l-4 20l26 0l-4 16l16 5l-6-9l8-22l-10-8l2-8l20 13l4-5z',
      SHADOW,
    ),
    flat(`${oval(12, -29, 9)}M18-32l10 6l-10 2z`, SHADOW),
    flat('M-10-32l12-8q0-14-14-24q24 4 29 22l16 2z', SHADOW),
  ];
}

export function tree(): Drawing {
  return [
    flat('M-60 0q40-30 36-130q-4-70 18-130l16 4q-12 70 4 130q10 90 56 126z', SHADOW),
    line('M2-250q14-60-14-110M-8-150q-50-30-62-100M6-190q60-10 84-76', SHADOW, 15),
    line(
      'M-12-360q-12-34 10-62M4-300q44-16 50-66M-70-250q-4-40-34-58M90-266q8-36 42-44M-56-206q-36 2-58-22M56-214q40 10 70-10',
      SHADOW,
      7,
    ),
    line(
      'M-2-422q14-10 26 0M54-366q0-22 20-26M-72-266q18-22 12-52M132-310q18 0 20 16M98-286q-12-22-4-46M-14-368q-26-8-36-34',
      SHADOW,
      3.5,
    ),
  ];
}

export function pumpkin(): Drawing {
  return [
    glow(0, 0, 105, '#b8480a'),
    line('M0-34q-2-16 12-20', '#4c7a2a', 9),
    flat(oval(-24, 0, 30, 36) + oval(24, 0, 30, 36), '#d85a0c'),
    flat(oval(0, 0, 31, 39), '#ff7d1a'),
    mirrored(flat('M10-4l10-18l13 18zM0 14l9-5l7 7l9-7l12-3q-6 22-22 23l-5-6l-10 8z', '#ffee8a')),
  ];
}

function cottage(): Drawing {
  return [
    flat('M-60 0l6-80l-20 2q44-40 58-120q16 50 34 74l2-36l20 2l-4 56l34 28l-18 0l8 74z', SHADOW),
    glow(-4, -56, 60, '#b8480a'),
    flat('M-36-34v-22q11-18 22 0v22zM10-34v-22q11-18 22 0v22z' + oval(-10, -112, 9), '#ffc94d'),
    line('M-25-68v36M21-68v36M-38-50h72M-10-122v20', SHADOW, 3),
  ];
}

function cobweb(): Drawing {
  return line(
    'M0 0L96 14M0 0L76 46M0 0L34 62M84 0q-6 6-1 12q-18 8-17 28q-24-4-36 15q-14-12-30-3M56 0q-4 4-1 8q-12 5-11 19q-16-3-24 10q-9-8-20-2M29 0q-2 2 0 4q-7 3-6 10q-8-1-12 5q-5-4-11-1',
    '#8f6bb0',
    1,
  );
}

function spider(): Drawing {
  return [
    line('M0-60V0', '#8f6bb0', 1),
    mirrored(line('M0 0q10-12 15-3M0 2q13-6 17 4M0 4q12 0 13 11', '#a98ad0', 1.5)),
    flat(oval(0, 3, 8, 9), '#a98ad0'),
    mirrored(flat(oval(3, 5, 2.6), '#ffffff'), flat(oval(3, 5.6, 1.3), SHADOW)),
  ];
}

/** Behind the title. It has no ground of its own, and so fades into the container's. */
export function bannerSvg(): string {
  const haze = `<g transform="scale(4.2 1)" opacity=".8">${glow(112, 10, 140, '#4a1a70')}</g>`;
  return tileSvg(
    [
      haze,
      stars([944, 100], 48),
      cobweb(),
      place([944, 0], flip(cobweb())),
      place([128, 34], spider()),
      place([772, 31, 0.25], moon()),
      place([772, 34, 0.36, -8], rider()),
      bats('#9a62cc', [214, 30, 0.62, -14], [178, 46, 0.36, 10], [712, 20, 0.4, 14]),
    ],
    [944, 156],
  );
}

/** The game covers the middle, so all that is worth seeing is at the sides. */
export function backdropSvg(): string {
  return tileSvg(
    [
      flat('M0 0h1600v900H0z', '#150a2b'),
      glow(100, 800, 620, '#5c2378'),
      glow(1500, 800, 620, '#5c2378'),
      glow(800, 900, 700, '#7a2f6a'),
      stars([1600, 620], 200),
      place([126, 220, 0.86], moon()),
      place([130, 230, 0.85, -10], rider()),
      flat('M0 690q160-70 380 10t800 0q200-110 420-70v270H0z', '#241040'),
      place([1482, 648, 1.05], cottage()),
      flat('M0 790q200-50 500 10t1100-20v120H0z', SHADOW),
      place([92, 800, 0.98], tree()),
      line(
        'M1380 800v-62M1416 796l4-66M1456 796l-3-62M1496 792l3-66M1540 790l-4-62M1580 790v-66M1360 760l240-12',
        SHADOW,
        9,
      ),
      place([168, 826, 0.85, -6], pumpkin()),
      place([62, 850, 0.55, 8], pumpkin()),
      place([1462, 836, 0.78, 6], pumpkin()),
      glow(1490, 260, 200, '#4a2070'),
      bats(SHADOW, [1470, 230, 1.3, -12], [1545, 300, 0.85, 16], [1420, 330, 0.65, 4]),
    ],
    [1600, 900],
  );
}
