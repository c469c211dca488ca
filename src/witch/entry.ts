import type { GameEntry } from '../app/routing/games';
import cover from './art/cover.svg';

export const entry: GameEntry = {
  id: 'witch',
  order: 1,
  title: "Who's That Witch?",
  tagline: 'Find the pair, then say who it is. Mind the bombs.',
  facts: ['1–4 players', '5 minutes'],
  cover,
  accent: '#ffa55c',
  states: ['flip', 'match', 'identify'],
  load: () => import('./page'),
  loadExample: () => import('./example'),
};
