import type { GameEntry } from '../app/routing/games';
import cover from './art/cover.svg';

export const entry: GameEntry = {
  id: 'wheel',
  order: 2,
  title: 'Wheel Of Town',
  tagline: 'Spin the wheel, call a letter and solve the puzzle before the bots do.',
  facts: ['You and two bots', 'About 10 minutes'],
  cover,
  accent: '#ffd166',
  states: ['Spin', 'AwaitConsonant', 'Reveal'],
  scoreText: (score) => `$${score.toLocaleString('en')}`,
  load: () => import('./page'),
  loadExample: () => import('./example'),
};
