import type { Note } from '../app/sound';

/** Short bursts of noise at uneven times and pitches, which the ear takes for clapping. */
const CLAPS = Array.from({ length: 70 }, (_, index): Note => {
  const scatter = (index * 0.618) % 1;
  return {
    wave: 'noise',
    pitch: 1100 + scatter * 1900,
    at: index * 0.03 + scatter * 0.04,
    length: 0.07,
    gain: 0.5 * (1 - index / 80),
  };
});

const FANFARE = [392, 523, 659, 784].map((pitch, index): Note => ({
  wave: 'triangle',
  pitch,
  at: index * 0.11,
  length: 0.6,
  gain: 0.2,
}));

export const SOUNDS = {
  wheelStart: [{ wave: 'noise', pitch: 300, slideTo: 1500, length: 0.6, attack: 0.15, gain: 0.45 }],
  peg: [
    { wave: 'noise', pitch: 2600, length: 0.03, gain: 0.35 },
    { wave: 'triangle', pitch: 700, slideTo: 350, length: 0.035, gain: 0.15 },
  ],
  hit: [
    { wave: 'sine', pitch: 988, length: 0.5 },
    { wave: 'sine', pitch: 1480, at: 0.1, length: 0.7, gain: 0.22 },
  ],
  miss: [
    { wave: 'sawtooth', pitch: 131, length: 0.45, gain: 0.18 },
    { wave: 'square', pitch: 139, length: 0.45, gain: 0.1 },
  ],
  bankrupt: [
    { wave: 'triangle', pitch: 620, slideTo: 70, length: 1.1, gain: 0.35 },
    { wave: 'noise', pitch: 120, at: 0.8, length: 0.4, gain: 0.7 },
  ],
  audience: [
    ...FANFARE,
    ...CLAPS,
    { wave: 'noise', pitch: 900, length: 2.4, attack: 0.4, gain: 0.2 },
  ],
  buzz: [
    { wave: 'square', pitch: 659, length: 0.3, gain: 0.12 },
    { wave: 'triangle', pitch: 988, at: 0.08, length: 0.5, gain: 0.25 },
  ],
  cell: [{ wave: 'sine', pitch: 1319, length: 0.25, gain: 0.15 }],
  tick: [{ wave: 'triangle', pitch: 1050, slideTo: 800, length: 0.06, gain: 0.2 }],
  timeUp: [0, 0.3].map((at): Note => ({
    wave: 'sawtooth',
    pitch: 147,
    at,
    length: 0.4,
    gain: 0.2,
  })),
  bell: [0, 0.2, 0.4].map((at): Note => ({
    wave: 'sine',
    pitch: 1175,
    at,
    length: 0.9,
    gain: 0.2,
  })),
  fanfare: FANFARE,
} satisfies Record<string, readonly Note[]>;
