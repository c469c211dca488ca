import type { Colour, Terrain } from '../../../machines/islands';

export const INK = '#2a1a10';
export const PARCHMENT = '#fbf0d2';

/** The one colour that stands for each terrain, on cards and under its picture. */
export const TERRAIN_COLOURS: Record<Terrain, string> = {
  wood: '#2c7040',
  brick: '#c9683a',
  sheep: '#97cc52',
  wheat: '#f0c040',
  ore: '#8390a6',
  gold: '#5d4636',
  desert: '#ecd39a',
  sea: '#1e74a8',
};

export interface Paint {
  main: string;
  light: string;
  dark: string;
  /** For a mark or text on `main`. */
  on: string;
}

export const PLAYER_PAINTS: Record<Colour, Paint> = {
  red: { main: '#d6252e', light: '#ff6a62', dark: '#8e1220', on: '#ffffff' },
  blue: { main: '#2358e0', light: '#6b9cff', dark: '#15338f', on: '#ffffff' },
  white: { main: '#f4f1ea', light: '#ffffff', dark: '#b4b2b8', on: INK },
  orange: { main: '#ff8f14', light: '#ffc266', dark: '#c25a00', on: INK },
  green: { main: '#0b7d5a', light: '#4fdca6', dark: '#054a35', on: '#ffffff' },
  purple: { main: '#9233c9', light: '#cf8bf7', dark: '#5a1a82', on: '#ffffff' },
};
