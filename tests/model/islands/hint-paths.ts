import { hintMachine } from '../../../machines/islands';
import { loneGame } from '../../../machines/inspector';
import { done, failed } from '../harness/side-chart';

export const hint = { move: { type: 'ROLL' }, later: [], advice: 'Roll.', reason: 'It is time.' };

export const hintGame = loneGame({
  machine: hintMachine,
  events: [done('search', hint), failed('search', 'its worker was lost')],
});

export const searches = [{ name: 'no hint', setup: null }];
