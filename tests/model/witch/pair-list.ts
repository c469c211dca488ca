import { loneGame } from '../../../machines/inspector';
import { pairListMachine } from '../../../machines/witch';
import { NO_PAIRS_READ } from '../../../machines/witch/content/read-pairs';
import { done } from '../harness/side-chart';

export const READING = { ...NO_PAIRS_READ, rows: [{ line: 1, left: 'dog', right: 'perro' }] };

export const pairList = loneGame({
  machine: pairListMachine,
  events: [
    { type: 'READ', content: 'dog, perro', file: 'The paste' },
    done('read', READING),
    { type: 'CHOOSE', choices: { header: 0 } },
  ],
});
