/* The review's charts, each dressed as a game. */
import { loneGame } from '../../../machines/inspector';
import { browsingMachine, reviewMachine } from '../../../machines/islands';
import { done, emitting } from '../harness/side-chart';

export const reviewGame = loneGame({
  machine: reviewMachine,
  events: [done('read', { choiceCount: 2 }), done('judge', [{ move: 12, seat: 0, loss: 0.1 }])],
});

export const browsingGame = loneGame({
  machine: emitting(browsingMachine, { playOn: ({ move }) => ({ move }) }),
  input: { seat: 0 },
  events: [
    { type: 'SHOW_TURN', turn: 3 },
    { type: 'SHOW_CHOICE', move: 12 },
    { type: 'PICK_SEAT', seat: 1 },
  ],
});
