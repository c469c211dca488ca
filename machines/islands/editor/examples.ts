/* The editor's charts, with examples of the events that need a payload. */
import type { LoneMachine } from '../../kit';
import { sampleSetup } from '../sample';
import { editorMachine } from './editor.machine';
import { draftFrom } from './stored-draft';
import { trialMachine } from './trial.machine';

const draft = draftFrom(sampleSetup.scenario);

export const EDITOR_EXAMPLES: readonly LoneMachine[] = [
  {
    machine: editorMachine,
    input: { seed: 1 },
    events: [
      ...[draft, null].map((output) => ({ type: 'xstate.done.actor.find', output })),
      { type: 'START_FROM', draft },
      { type: 'TAKE_BRUSH', brush: { kind: 'ground', paint: 'fog' } },
      { type: 'SHOW_TAB', tab: 'Rules' },
      { type: 'PRESS', at: 2 },
      { type: 'DRAG', at: 6 },
      ...[{ set: 'numbers' }, { set: 'name', to: 'Seal Skerry' }].map((change) => ({
        type: 'CHANGE',
        change,
      })),
      ...['2-3-2', '3-4-5-4-3'].map((grid) => ({ type: 'RESIZE', grid })),
    ],
  },
  {
    machine: trialMachine,
    input: { batch: 2 },
    events: [{ type: 'xstate.done.actor.game', output: { winner: 1, rounds: 21 } }],
  },
];
