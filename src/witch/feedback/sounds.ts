import type { Outcome } from '../../../machines/witch';
import type { Note } from '../../app/sound/sound';

function tune(
  wave: Note['wave'],
  pitches: number[],
  step: number,
  length: number,
  start = 0,
): Note[] {
  return pitches.map((pitch, beat) => ({
    wave,
    pitch,
    length,
    at: start + beat * step,
    gain: 0.2,
  }));
}

const BLAST: Note[] = [
  { wave: 'noise', pitch: 900, slideTo: 60, length: 0.7, gain: 0.9 },
  { wave: 'sine', pitch: 130, slideTo: 35, length: 0.6, gain: 0.6 },
];

export const SOUNDS: Record<Outcome, readonly Note[]> = {
  turned: [
    { wave: 'noise', pitch: 1400, slideTo: 3600, length: 0.11, attack: 0.03, gain: 0.3 },
    { wave: 'sine', pitch: 260, slideTo: 390, length: 0.08, gain: 0.12 },
  ],
  unlike: tune('triangle', [233, 185], 0.14, 0.28, 0.25),
  paired: tune('sine', [587, 698, 880, 1109], 0.09, 0.45, 0.2),
  named: tune('triangle', [587, 740, 880, 1175, 1480], 0.07, 0.5),
  misnamed: [392, 370, 349, 330, 294].map((pitch, beat) => ({
    wave: 'sawtooth',
    pitch: pitch * 1.4,
    slideTo: pitch,
    at: beat * 0.11,
    length: 0.13,
    gain: 0.09,
  })),
  peeked: tune('sine', [1047, 1175, 1319, 1480, 1661, 1865, 2093], 0.06, 0.6, 0.1),
  swapped: [
    ...BLAST,
    { wave: 'sine', pitch: 300, slideTo: 900, at: 0.4, length: 0.7, attack: 0.3, gain: 0.15 },
    { wave: 'sine', pitch: 900, slideTo: 300, at: 0.4, length: 0.7, attack: 0.3, gain: 0.15 },
  ],
  redone: [...BLAST, ...tune('triangle', [880, 698, 587, 440], 0.1, 0.25, 0.35)],
  fizzled: [{ wave: 'noise', pitch: 6000, slideTo: 700, at: 0.1, length: 0.7, gain: 0.3 }],
  ruled: tune('sine', [660], 0, 0.15),
  won: [
    ...tune('triangle', [294, 349, 440, 587, 554], 0.14, 0.3),
    ...tune('triangle', [294, 587, 740, 880], 0.02, 1.4, 0.75),
  ],
};
