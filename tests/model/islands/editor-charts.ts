/* The map editor's charts, each dressed as a game. */
import { loneGame } from '../../../machines/inspector';
import { draftFrom, editorMachine, sampleSetup, trialMachine } from '../../../machines/islands';
import { done, emitting } from '../harness/side-chart';

export const ROCK = draftFrom(sampleSetup.scenario);

export const editorGame = loneGame({
  machine: emitting(editorMachine, { downloadMap: () => ({}) }),
  input: { seed: 1 },
  events: [
    done('find', null),
    done('find', ROCK),
    done('save', 'rock'),
    done('saveFirst', 'rock'),
    { type: 'START_FROM', draft: ROCK },
    { type: 'TAKE_BRUSH', brush: { kind: 'ground', paint: 'fog' } },
    { type: 'SHOW_TAB', tab: 'Rules' },
    { type: 'PRESS', at: 2 },
    { type: 'DRAG', at: 6 },
    ...['Seal', 'Seal Skerry'].map((to) => ({ type: 'CHANGE', change: { set: 'name', to } })),
    ...['2-3-2', '3-4-5-4-3'].map((grid) => ({ type: 'RESIZE', grid })),
  ],
});

export const trialGame = loneGame({
  machine: trialMachine,
  input: { batch: 2 },
  events: [done('game', { winner: 1, rounds: 21 })],
});
