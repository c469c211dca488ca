import { DEFAULT_COLOURS, DEFAULT_POINTS, DEFAULT_THEME } from './content/defaults';
import type { Setup } from './rules/setup';

/** The smallest board that has every kind of tile. */
export const sampleSetup: Setup = {
  theme: {
    id: DEFAULT_THEME,
    title: "Who's That Witch?",
    question: "Who's that witch?",
    colours: DEFAULT_COLOURS,
    lettering: 'spooky',
    art: {},
    characterCount: 4,
    levels: [
      { id: 'sample', label: 'SAMPLE', pairs: 3 },
      { id: 'hardTiles', label: 'HARD', pairs: 11 },
    ],
  },
  level: 'sample',
  grid: { gridSize: 3, tileSize: 166, lineSize: 2, boardSize: 502 },
  players: 2,
  points: DEFAULT_POINTS,
  names: [
    { name: 'Elphaba', description: 'Reads the great spellbook of Oz.' },
    { name: 'Galinda', description: 'Is popular, and travels by bubble.' },
    { name: 'Jadis', description: 'Makes it always winter beyond the lamp-post.' },
    { name: 'Kiki', description: 'Flies parcels about on her broom.' },
  ],
  pairs: [
    { name: 0, path: 'assets/w01a.svg', altText: 'A young scholar reads a glowing spellbook.' },
    { name: 3, path: 'assets/w11a.svg' },
    { name: 2, path: 'assets/w15a.svg' },
  ],
  tiles: ['bonus', 0, 'swap', 1, 2, 1, 'redo', 0, 2],
};
