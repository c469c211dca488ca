import { hintMachine } from '../../../machines/islands';
import { loneGame } from '../../../machines/inspector';
import { done, failed } from '../harness/side-chart';

const roll = {
  move: { type: 'ROLL' },
  later: [],
  advice: 'Roll.',
  reason: 'It is time.',
  chance: 0.4,
};
export const hint = { ...roll, others: [{ ...roll, move: { type: 'PLAY_KNIGHT' } }] };

export const hintGame = loneGame({
  machine: hintMachine,
  events: [
    done('search', hint),
    failed('search', 'its worker was lost'),
    { type: 'MARK', place: 1 },
  ],
});

export const searches = [{ name: 'no hint', setup: null }];
