/* The review's charts, with examples of the events that need a payload. */
import type { LoneMachine } from '../../kit';
import { browsingMachine } from './browsing.machine';
import { reviewMachine } from './review.machine';

const course = { seats: [], stages: [], turningPoints: [], luck: [], choiceCount: 2 };

export const REVIEW_EXAMPLES: readonly LoneMachine[] = [
  {
    machine: reviewMachine,
    events: [
      { type: 'xstate.done.actor.read', output: course },
      { type: 'xstate.done.actor.judge', output: [{ move: 12, seat: 0, loss: 0.01 }] },
    ],
  },
  {
    machine: browsingMachine,
    input: { seat: 0 },
    events: [
      { type: 'SHOW_TURN', turn: 14 },
      { type: 'SHOW_CHOICE', move: 12 },
      { type: 'PICK_SEAT', seat: 1 },
    ],
  },
];
