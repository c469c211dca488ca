import type { LoneMachine } from '../../kit';
import { hintMachine } from './hint.machine';

const hint = {
  move: { type: 'ROLL' },
  later: [],
  advice: 'Roll the dice.',
  reason: 'Nothing is worth doing before the roll.',
};

export const FLOW_EXAMPLES: readonly LoneMachine[] = [
  { machine: hintMachine, events: [{ type: 'xstate.done.actor.search', output: hint }] },
];
