import { flowModel } from '../harness/flow-model';
import { panelsGame, runnerGame } from './flow-charts';

const ANYWHERE = ['SHOW', 'CHOOSE', 'COMPOSE'];

const panels = flowModel(
  panelsGame,
  { doing: 'reading', context: { panel: 'Timeline', chosen: null, eventType: null } },
  ({ panel, part, eventType }, { context }) => {
    const closed = { doing: 'reading', context: { ...context, eventType: null } };
    return {
      SHOW: { context: { ...context, panel } },
      CHOOSE: { context: { ...context, panel: 'Source', chosen: part } },
      COMPOSE: { doing: 'typing', context: { ...context, panel: 'Send', eventType } },
      SENT: closed,
      CANCEL: closed,
    };
  },
  { reading: ['reading', ANYWHERE], composing: ['typing', [...ANYWHERE, 'SENT', 'CANCEL']] },
);

const runner = flowModel(
  runnerGame,
  { doing: 'waiting', context: { problem: null } },
  ({ output, input, problem, error }, { doing, context }) => {
    const stopped = doing === 'watching' ? [{ type: 'stopActor' }] : [];
    const watching = (given) => ({
      doing: 'watching',
      context: { input: given, problem: null },
      cues: [...stopped, { type: 'startActor', input: given }],
    });
    const told = (now, cause) => ({
      doing: now,
      context: { ...context, problem: cause },
      cues: stopped,
    });
    return {
      'done load': output?.needsInput ? { doing: 'typing' } : watching(output?.input),
      'error load': told('mending', error),
      START: watching(input),
      RESTART: watching(context.input),
      CHANGE_INPUT: told('typing', null),
      COULD_NOT_START: told('typing', problem),
      FILE_BROKE: told('mending', problem),
    };
  },
  {
    loading: ['waiting', ['FILE_BROKE', 'done load', 'error load']],
    asking: ['typing', ['FILE_BROKE', 'START']],
    running: ['watching', ['FILE_BROKE', 'RESTART', 'CHANGE_INPUT', 'COULD_NOT_START']],
    failed: ['mending', ['FILE_BROKE']],
  },
);

export default [panels, runner];
