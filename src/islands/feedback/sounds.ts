import type { PieceKind, Terrain } from '../../../machines/islands';
import type { Note } from '../../app/sound/sound';

function knock(pitch: number, at = 0): Note[] {
  return [
    { wave: 'triangle', pitch, slideTo: pitch / 2, at, length: 0.1, gain: 0.45 },
    { wave: 'noise', pitch: pitch * 6, at, length: 0.04, gain: 0.35 },
  ];
}

export function chime(pitches: number[], from = 0): Note[] {
  return pitches.map((pitch, step) => ({
    wave: 'sine',
    pitch,
    at: from + step * 0.09,
    length: 0.6,
    gain: 0.18,
  }));
}

const WIND: Note = {
  wave: 'noise',
  pitch: 350,
  slideTo: 1900,
  attack: 0.25,
  length: 0.9,
  gain: 0.4,
};
export const SPLASH: Note = {
  wave: 'noise',
  pitch: 1500,
  slideTo: 350,
  attack: 0.03,
  length: 0.45,
};
export const MENACE: Note[] = [147, 139, 110].map((pitch, step) => ({
  wave: 'sawtooth',
  pitch,
  at: step * 0.14,
  length: 0.3,
  gain: 0.12,
}));
export const RATTLE = [0, 0.07, 0.16, 0.22, 0.31].flatMap((at, step) =>
  knock(520 + (step % 3) * 130, at),
);

export function findingSound(terrain: Terrain | undefined): Note[] {
  const tune = terrain === 'gold' ? [784, 988, 1175, 1568] : [523, 659, 784];
  return [WIND, ...chime(terrain === 'sea' || terrain === 'desert' ? [330] : tune, 0.3)];
}

export function buildingSound(kind: PieceKind): Note[] {
  return kind === 'ship' ? [SPLASH] : knock(kind === 'city' ? 190 : 260);
}
