import type { GameEntry } from '../app/routing/games';
import cover from './art/cover.svg';

export const entry: GameEntry = {
  id: 'islands',
  order: 3,
  title: 'Fog Islands',
  tagline: 'Settle the coast, put out to sea, and find what the fog is hiding.',
  facts: ['2–6 players', 'Bots or friends', '13 scenarios'],
  cover,
  accent: '#8fd8f0',
  states: ['hanging', 'revealing', 'cleared'],
  load: () => import('./page'),
  loadExample: () => import('./example'),
};
