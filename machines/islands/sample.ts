import type { Scenario } from './content/scenario';
import { dealPlay } from './content/deal-play';
import { dealSetup } from './content/setup';

const sampleScenario: Scenario = {
  id: 'sample',
  name: 'Gull Rock',
  players: 2,
  targetScore: 6,
  grid: '3-4-3',
  sea: [
    [-1, 1],
    [0, -2],
    [0, 1],
  ],
  fog: [
    [1, -2],
    [1, -1],
    [1, 0],
  ],
  land: [
    { hex: [-1, -1], terrain: 'wood', number: 6 },
    { hex: [-1, 0], terrain: 'wheat', number: 9 },
    { hex: [0, -1], terrain: 'sheep', number: 5 },
    { hex: [0, 0], terrain: 'brick', number: 8 },
  ],
  fogStack: { terrains: { ore: 1, gold: 1, sea: 1 }, tokens: [4, 10] },
  harbours: [
    { hex: [-1, -1], edge: 'nw', type: '3:1' },
    { hex: [0, 0], edge: 's', type: 'wood' },
    { hex: [1, 0], edge: 'se', type: 'ore' },
  ],
  islands: [],
  robber: [-1, 0],
  pirate: [0, -2],
  ships: true,
  reveal: { rule: 'road-or-ship', reward: 'one-card' },
};

export const sampleSetup = dealSetup(sampleScenario, { seed: 1, layout: 'fixed', listedAs: null });

export const samplePlay = dealPlay(
  sampleSetup,
  { seats: [{ name: 'You' }, { name: 'Marlow', bot: 'greedy' }] },
  1,
);
