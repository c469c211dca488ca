import { fill, group, inked, line, oval, shadow, sprite, times } from './pen';
import type { Sprite } from './pen';

function conifer(id: string, light: string, dark: string): Sprite {
  const tier = (y: number, scale: number): string =>
    group(
      `translate(0 ${y}) scale(${scale})`,
      inked('M0-19Q5-7 13 0L7-.5 4 2.5 0 1-4 2.5-7-.5-13 0Q-5-7 0-19Z', dark, '#0c2f20', 1),
      fill('M0-19Q-5-7-13 0L-7-1-4 1.5 0-1 2-7Z', light),
    );
  return sprite(
    id,
    shadow(12),
    line('M0 0V-7', '#4b2c16', 3.5),
    tier(-6, 1),
    tier(-14, 0.8),
    tier(-22, 0.6),
  );
}

function broadleaf(id: string, light: string, main: string, dark: string): Sprite {
  const crown =
    'M-10-8A7 7 0 0 1-12-21 8 8 0 0 1-1-30 8 8 0 0 1 11-22 7.5 7.5 0 0 1 10-8Q0-3-10-8Z';
  return sprite(
    id,
    shadow(13),
    line('M0 0V-9', '#553218', 4),
    inked(crown, dark, '#173d1c', 1),
    fill(oval(-8, -15, 6) + oval(-3, -22, 7.5) + oval(4, -19, 6.5) + oval(-1, -14, 5), main),
    fill(oval(-5, -24.5, 4.5, 3.5) + oval(-10, -17, 3, 2.5) + oval(2, -20, 2.5, 2), light),
  );
}

export const PINE = conifer('pine', '#44a057', '#1b623c');
export const FIR = conifer('fir', '#2f8858', '#144d38');
export const OAK = broadleaf('oak', '#aedb62', '#6db343', '#3a8035');

function sheep(id: string, facing: number): Sprite {
  const fleece =
    'M-9-15A5 5 0 0 1-1-19 5 5 0 0 1 7-18 5 5 0 0 1 12-11 5 5 0 0 1 7-4 5 5 0 0 1-1-4 5 5 0 0 1-9-6 5 5 0 0 1-9-15Z';
  return sprite(
    id,
    shadow(13),
    line('M-6-5V0M-2-5V1M4-5V0M8-5V1', '#33292a', 2.2),
    inked(fleece, '#d3d8dc', '#44592f', 1.1),
    fill(
      oval(-6, -11.5, 4.8) +
        oval(-3.5, -15, 4.3) +
        oval(3, -15, 4.8) +
        oval(0, -10.5, 4.6) +
        oval(6.5, -12, 4),
      '#fff',
    ),
    group(
      `scale(${facing} 1)`,
      fill(oval(12, -12, 4, 5.2) + oval(7.5, -15, 3, 1.5) + oval(16.5, -15, 3, 1.5), '#33292a'),
      fill(oval(12, -17, 3.4, 2.3) + oval(10.6, -12.8, 0.8) + oval(13.8, -12.8, 0.8), '#fff'),
    ),
  );
}

export const EWE = sheep('ewe', 1);
export const RAM = sheep('ram', -1);

export const TUFT = sprite('tuft', line('M-1 0-3-4M0 0V-5M1 0 3-4', '#4f9632', 1.1));
export const DAISIES = sprite(
  'daisies',
  fill(oval(0, 0, 1.4) + oval(5, 2, 1.2), '#fff'),
  fill(oval(-4, 3, 1.3), '#ffe14d'),
);

export const EAR = sprite(
  'ear',
  line('M0 0Q0-8 1-12', '#9c6410', 1.2),
  inked('M1-9Q-4-15 2.5-24 7-14 1-9Z', '#ffe88a', '#a86a10', 0.9),
  line('M-1-15 1.3-12.5 4-14.5M-.3-19 1.7-16.5 4-18.5', '#cf931c', 0.8),
);

export function boulder(id: string, light: string, main: string, dark: string): Sprite {
  return sprite(
    id,
    shadow(10),
    inked('M-9 0-7-8-1-12 7-9 10-1 3 2Z', dark, dark),
    fill('M-9 0-7-8 2-6 1 1.6Z', main),
    fill('M-7-8-1-12 7-9 2-6Z', light),
  );
}

export const STONE = boulder('stone', '#dde2ea', '#9fa9ba', '#4d566b');
export const NUGGET = boulder('nugget', '#fffac8', '#ffd52e', '#c98605');

function peak(id: string, light: string, dark: string, ink: string, cap: [string, string]): Sprite {
  return sprite(
    id,
    fill('M-30 1 38-8 50 2 10 9Z', ink, 0.3),
    inked('M-38 0-26-19-21-21-11-41 0-58 9-43 14-40 23-21 28-18 39 0 8 6Z', dark, ink),
    fill('M-38 0-26-19-21-21-11-41 0-58 2-41-3-29 5-16 1-7 8 6Z', light),
    fill('M-21-21-15-10-19 2-11-10ZM-8-28-5-13-9-4-1-14Z', dark, 0.55),
    fill('M14-30 13-17 22-3 19-17Z', light, 0.45),
    fill('M0-58 9-43 14-40 19-29 12-33 9-25 4-32-3-29Z', cap[1]),
    fill('M0-58-11-41-17-29-10-33-8-26-3-31 2-41Z', cap[0]),
  );
}

export const SNOW_PEAK = peak('snow-peak', '#aab4c6', '#58637f', '#2f364b', ['#fff', '#bccfec']);
export const CRAG = peak('crag', '#939db0', '#4d566f', '#2f364b', ['#c3cbd9', '#67728d']);
export const GOLD_PEAK = peak('gold-peak', '#86695a', '#3f2f2e', '#201616', ['#ffe25c', '#d99a14']);

export const MESA = sprite(
  'mesa',
  fill('M-26 2 30-8 44 2 8 8Z', '#4d1608', 0.3),
  inked(
    'M-32 0-25-9-23-19-18-21-16-33Q0-39 16-33L19-21 24-18 26-8 33 0Q0 10-32 0Z',
    '#98391f',
    '#5e2010',
  ),
  fill('M-32 0-25-9-23-19-18-21-16-33 6-31 5-20 10-16 8-6 12 4Q-10 7-32 0Z', '#d96c3a'),
  line('M-21-19Q0-13 22-19M-25-8Q0-1 26-8', '#f7b27c', 2, 'stroke-opacity=".6"'),
  line('M-17-25Q0-20 17-25M-24-13Q0-7 24-13', '#6f2512', 1.2, 'stroke-opacity=".45"'),
  fill(oval(0, -33, 16, 4.5), '#f5ac74'),
);

const CACTUS_ARMS = 'M0-2V-28M0-10Q-9-9-9-15V-20M0-14Q9-13 9-19V-23';
export const CACTUS = sprite(
  'cactus',
  shadow(11),
  line(CACTUS_ARMS, '#28532f', 7),
  line(CACTUS_ARMS, '#4f9450', 5),
  line('M-1-3V-28M-10-15V-20M8-19V-23', '#97cb76', 1.4),
);

export const BONES = sprite(
  'bones',
  shadow(16),
  ...[['#8a6a3c', 4] as const, ['#fffbee', 2.3] as const].map(([colour, width]) =>
    line(
      `M-8-9Q6-14 20-2${times(4, (rib) => `M${rib * 5 - 3} ${rib * rib * 0.5 - 11}q-4 4-1 ${11 - rib * 1.5}`).join('')}M-20-8q-5-1-4-6M-12-8q5-1 4-6`,
      colour,
      width,
    ),
  ),
  inked('M-21-9H-11L-14 2H-18Z', '#fffbee', '#8a6a3c', 1),
  fill(oval(-18, -5.5, 1.2) + oval(-14, -5.5, 1.2), '#4b3518'),
);

export const SPARKLE = sprite('sparkle', fill('M0-8Q1-1 7 0 1 1 0 8-1 1-7 0-1-1 0-8Z', '#fffdea'));
