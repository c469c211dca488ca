import type { Note } from '../../app/sound/sound';

/** From 0 to 1, evenly spread but in no order that the ear can follow. */
function scatter(index: number, stream: number): number {
  return Math.abs(Math.sin(index * 12.9898 + stream * 78.233) * 43758.5453) % 1;
}

/** A struck bar's overtones, as multiples of its pitch. The high ones die first. */
const CHIME_PARTIALS = [
  { ratio: 1, share: 1, life: 1 },
  { ratio: 1.004, share: 0.4, life: 0.9 },
  { ratio: 2, share: 0.3, life: 0.6 },
  { ratio: 2.76, share: 0.2, life: 0.35 },
  { ratio: 5.4, share: 0.1, life: 0.12 },
];

function chime(pitch: number, at: number, length: number, gain: number): Note[] {
  return CHIME_PARTIALS.map(({ ratio, share, life }) => ({
    wave: 'sine',
    pitch: pitch * ratio,
    at,
    length: length * life,
    gain: gain * share,
  }));
}

/** Two reeds a little out of tune, over a soft octave below. */
function horn(pitch: number, at: number, length: number, gain: number): Note[] {
  const timing = { at, length, attack: 0.035 };
  return [
    { wave: 'sawtooth', pitch, gain: gain * 0.5, ...timing },
    { wave: 'sawtooth', pitch: pitch * 1.007, gain: gain * 0.4, ...timing },
    { wave: 'triangle', pitch: pitch / 2, gain, ...timing },
  ];
}

/** A note fades from its start, so a buzzer is struck again and again to hold its level. */
function buzzer(pitch: number, at: number, strokes: number): Note[] {
  return Array.from({ length: strokes }, (_, stroke) =>
    horn(pitch, at + stroke * 0.05, 0.3, 0.14),
  ).flat();
}

/** Each person has a pitch and a tempo, and joins and stops in their own time. */
const CLAPS = Array.from({ length: 16 }, (_, person) => {
  const count = 8 + Math.floor(scatter(person, 1) * 6);
  const beat = 0.17 + scatter(person, 2) * 0.08;
  return Array.from({ length: count }, (_, clap): Note => ({
    wave: 'noise',
    pitch: 800 + scatter(person, 3) * 1900 + scatter(clap, person) * 250,
    at: scatter(person, 4) * 0.45 + clap * beat + scatter(clap, person + 5) * 0.03,
    length: 0.09,
    attack: 0.001,
    gain: (0.25 + scatter(person, 5) * 0.3) * (1 - (clap / count) ** 2),
  }));
}).flat();

/** The back rows, whose claps and voices blur into one roar. */
const ROAR = [0, 0.35, 0.7, 1.1, 1.5].map((at, index): Note => ({
  wave: 'noise',
  pitch: 700 + scatter(index, 6) * 900,
  at,
  length: 2,
  attack: 0.35,
  gain: 0.2 - index * 0.03,
}));

const FLOURISH = [523, 659, 784, 1047].flatMap((pitch, index) =>
  chime(pitch, index * 0.1, 1.2, 0.11),
);

let pegsPassed = 0;

export const SOUNDS = {
  wheelStart: [
    { wave: 'noise', pitch: 300, slideTo: 1500, length: 0.8, attack: 0.15, gain: 0.45 },
    { wave: 'triangle', pitch: 70, slideTo: 130, length: 1.1, attack: 0.08, gain: 0.22 },
  ],
  /** A little different at each reading, as no two pegs are alike. */
  get peg(): readonly Note[] {
    pegsPassed += 1;
    const tone = 0.85 + scatter(pegsPassed, 7) * 0.3;
    const force = 0.75 + scatter(pegsPassed, 8) * 0.4;
    return [
      { wave: 'noise', pitch: 2600 * tone, length: 0.03, attack: 0.001, gain: 0.35 * force },
      { wave: 'triangle', pitch: 700 * tone, slideTo: 350, length: 0.04, gain: 0.15 * force },
      { wave: 'sine', pitch: 190 * tone, length: 0.07, gain: 0.12 * force },
    ];
  },
  hit: [...chime(988, 0, 1, 0.16), ...chime(1480, 0.11, 1.4, 0.14)],
  miss: buzzer(131, 0, 7),
  bankrupt: [
    { wave: 'sine', pitch: 1500, slideTo: 90, length: 1.9, attack: 0.45, gain: 0.25 },
    { wave: 'triangle', pitch: 750, slideTo: 45, length: 1.9, attack: 0.08, gain: 0.25 },
    { wave: 'noise', pitch: 140, at: 0.95, length: 0.6, gain: 0.8 },
    { wave: 'sine', pitch: 95, slideTo: 40, at: 0.95, length: 0.8, gain: 0.45 },
  ],
  audience: [...FLOURISH, ...CLAPS, ...ROAR],
  buzz: [...horn(659, 0, 0.35, 0.16), ...chime(988, 0.08, 0.7, 0.16)],
  cell: chime(1319, 0, 0.4, 0.09),
  tick: [
    { wave: 'triangle', pitch: 1050, slideTo: 800, length: 0.07, gain: 0.18 },
    { wave: 'noise', pitch: 3200, length: 0.02, attack: 0.001, gain: 0.15 },
  ],
  timeUp: [...buzzer(147, 0, 3), ...buzzer(147, 0.35, 7)],
  bell: [0, 0.22, 0.44].flatMap((at) => chime(1175, at, 1.5, 0.15)),
  fanfare: [
    ...[392, 392, 392, 523, 659].flatMap((pitch, index) => horn(pitch, index * 0.13, 0.4, 0.2)),
    ...[523, 659, 784, 1047].flatMap((pitch) => horn(pitch, 0.7, 2.4, 0.08)),
    ...chime(2093, 0.7, 1.8, 0.07),
    { wave: 'noise', pitch: 7000, at: 0.7, length: 1.8, gain: 0.12 },
  ],
} satisfies Record<string, readonly Note[]>;
