import { flowModel } from '../harness/flow-model';
import { backupGame } from './flow-charts';

const CLEAN = { conflicts: [], restored: null, problem: null };
const BUTTONS = ['BACK_UP', 'RESTORE'];

export default flowModel(
  backupGame,
  { doing: 'nothing', context: { ...CLEAN, keeping: 'both' } },
  ({ output, error, keeping }, { context }) => {
    const now = (doing, changes = {}) => ({ doing, context: { ...context, ...CLEAN, ...changes } });
    const failure = now('reading why not', { problem: { file: null, causes: [error] } });
    return {
      BACK_UP: now('waiting for a file'),
      'done write': now('having a file'),
      RESTORE: now('waiting for the check'),
      // Nothing is merged over a difference before the player has answered.
      'done read': now(output?.length ? 'deciding' : 'waiting for the merge', {
        conflicts: output,
        keeping: 'both',
      }),
      KEEP: now('waiting for the merge', { conflicts: context.conflicts, keeping }),
      CANCEL: now('nothing'),
      'done merge': { ...now('counting', { restored: output }), cues: [{ type: 'showRestored' }] },
      'error write': failure,
      'error read': failure,
      'error merge': failure,
    };
  },
  {
    'ready.idle': ['nothing', BUTTONS],
    'ready.written': ['having a file', BUTTONS],
    'ready.restored': ['counting', BUTTONS],
    'ready.failed': ['reading why not', BUTTONS],
    writing: ['waiting for a file', ['done write', 'error write']],
    reading: ['waiting for the check', ['done read', 'error read']],
    asking: ['deciding', ['KEEP', 'CANCEL']],
    merging: ['waiting for the merge', ['done merge', 'error merge']],
  },
);
