import type { Break } from '../harness/break';

const inFile = (name, faults): Break[] =>
  faults.map(([from, to]) => ({ file: `machines/wheel/${name}`, from, to }));

export default [
  // Guards
  ...inFile('charts/round.machine.ts', [
    ["BUY_VOWEL: { guard: 'canBuyVowel', target", 'BUY_VOWEL: { target'],
  ]),
  ...inFile('charts/bonus.setup.ts', [['CONSONANTS_PICKED - 1', 'CONSONANTS_PICKED - 2']]),
  ...inFile('charts/toss-up.machine.ts', [['unturned.length === 0', 'unturned.length <= 1']]),
  ...inFile('flows/lists.machine.ts', [['.puzzles.length > 0', '.puzzles.length >= 0']]),
  ...inFile('flows/answer.machine.ts', [['=> event.fits', '=> true']]),
  ...inFile('flows/flick.machine.ts', [["guard: 'isSamePointer', ", '']]),

  // Targets and actions
  ...inFile('charts/final-spin.machine.ts', [["CANCEL: 'Chance'", "CANCEL: 'AwaitLetter'"]]),
  ...inFile('charts/bonus.machine.ts', [
    ["{ target: 'Trying', reenter", "{ target: '#wheel-bonus.Guessing', reenter"],
  ]),
  ...inFile('charts/wheel.machine.ts', [
    ["[BANK, 'noteTieBreakWinner']", "['noteTieBreakWinner', BANK]"],
  ]),
  ...inFile('charts/parts.ts', [['next.log.slice(context.log.length)', 'context.log.slice(-1)']]),
  ...inFile('flows/lists.machine.ts', [["exit: 'forgetSource',", '']]),
  ...inFile('flows/list-editor.machine.ts', [['event.rowsLeft - 1', 'event.rowsLeft']]),
  ...inFile('flows/title.machine.ts', [["exit: 'forgetPaste',", '']]),

  // Rules
  ...inFile('rules/round.ts', [
    ['>= round.prices.vowel', '> round.prices.vowel'],
    ['!round.seats.some((_, seat) => canBuyVowel(round, seat))', '!canBuyVowel(round, round.seat)'],
  ]),
  ...inFile('rules/legality.ts', [['< vowelPrice', '<= vowelPrice']]),
  ...inFile('rules/show.ts', [['?? 0) - 1]?.winner', '?? 0) - 2]?.winner']]),
  ...inFile('rules/toss-up.ts', [['.slice(1), waiting: []', '.slice(1)']]),
  ...inFile('rules/standings.ts', [["kind !== 'bonus'", "kind !== ''"]]),
] satisfies Break[];
