import type { Break } from '../harness/break';

const inFile = (name: string, ...faults: [from: string, to: string][]): Break[] =>
  faults.map(([from, to]) => ({ file: `machines/witch/${name}.ts`, from, to }));

export default [
  ...inFile(
    'charts/witch.machine',
    ["exit: ['endAttempt', 'passTurn']", "exit: ['endAttempt']"],
    [
      "guard: 'hasPairsLeft' } },\n        },\n        wrong",
      "guard: 'isBonus' } },\n        },\n        wrong",
    ],
    ["after: { showWrong: '#witch.flip' }", "after: { showWrong: '#witch.flip.second' }"],
    ["      exit: 'endEffect',\n", ''],
  ),
  ...inFile('charts/witch.machine', ["['endAttempt', 'giveTurn',", "['giveTurn',"]),
  ...inFile('rules/specials', [
    'twinSquares: moved(table.twinSquares)',
    'twinSquares: table.twinSquares',
  ]),
  ...inFile('charts/witch.setup', ['context.finished.length > 0', 'context.finished.length > 1']),
  ...inFile(
    'rules/attempt',
    ['table.everMisnamed.includes(pair) ? laterName : firstName', 'firstName'],
    ['table.everNamed.includes(pair) ? 0 : worth', 'worth'],
  ),
  ...inFile(
    'view',
    ["phase === 'bonus.peeking' ? table.targets : []", 'table.targets'],
    ['? nextSeat(table) : table.seat', '? table.seat : table.seat'],
  ),
  ...inFile('rules/table', ['Math.max(0, before + points)', 'before + points']),
  ...inFile('rules/specials', ['MAX_REDONE_PAIRS = 2', 'MAX_REDONE_PAIRS = 1']),
  ...inFile(
    'flows/maker.machine',
    ['queue: queue.slice(1)', 'queue: []'],
    ['backupFault !== null || queue.length > 0', 'backupFault !== null'],
    ["['takeEdit', 'askForBackup']", "['takeEdit']"],
  ),
  ...inFile(
    'flows/library.machine',
    ["'deleting', CANCEL: 'choosing'", "'deleting', CANCEL: 'deleting'"],
    ["exit: 'forgetProblems',", ''],
  ),
];
