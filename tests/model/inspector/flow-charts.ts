import { loneGame, panelsMachine, runnerMachine } from '../../../machines/inspector';
import { done, emitting } from '../harness/side-chart';

export const PART = { chart: 'witch', id: 'witch.flip.second' };

export const panelsGame = loneGame({
  machine: panelsMachine,
  events: [
    { type: 'SHOW', panel: 'Context' },
    { type: 'CHOOSE', part: PART },
    { type: 'COMPOSE', eventType: 'FLIP' },
  ],
});

export const runnerGame = loneGame({
  machine: emitting(runnerMachine, {
    startActor: ({ input }) => ({ input }),
    stopActor: () => ({}),
  }),
  events: [
    done('load', { needsInput: true }),
    done('load', { needsInput: false, input: 'kept' }),
    { type: 'START', input: 'typed' },
    { type: 'COULD_NOT_START', problem: 'no owner' },
    { type: 'FILE_BROKE', problem: 'no bracket' },
  ],
});
