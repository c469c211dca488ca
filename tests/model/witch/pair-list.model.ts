import { NO_PAIRS_READ } from '../../../machines/witch/content/read-pairs';
import { flowModel } from '../harness/flow-model';
import { pairList, READING } from './pair-list';

const NOTHING = { content: '', file: '', choices: {}, reading: NO_PAIRS_READ, problem: null };
const ANY_TIME = ['READ', 'CLEAR'];

export default flowModel(
  pairList,
  { doing: 'nothing', context: NOTHING },
  ({ content, file, choices }, { context }) => ({
    READ: { doing: 'waiting', context: { ...context, content, file, choices: {} } },
    CHOOSE: { doing: 'waiting', context: { ...context, choices } },
    CLEAR: { doing: 'nothing', context: NOTHING, cues: [{ type: 'read', reading: NO_PAIRS_READ }] },
    'done read': {
      doing: 'checking',
      context: { ...context, reading: READING, problem: null },
      cues: [{ type: 'read', reading: READING }],
    },
    'error read': {
      doing: 'mending',
      context: { ...context, problem: { file: null, causes: ['A sample failure'] } },
    },
  }),
  {
    empty: ['nothing', ANY_TIME],
    reading: ['waiting', [...ANY_TIME, 'done read', 'error read']],
    previewing: ['checking', [...ANY_TIME, 'CHOOSE']],
    failed: ['mending', ANY_TIME],
  },
);
