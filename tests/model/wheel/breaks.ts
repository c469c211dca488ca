import type { Break } from '../harness/break';

const inFile = (name, faults): Break[] =>
  faults.map(([from, to]) => ({ file: `machines/wheel/${name}`, from, to }));

export default [
  // Guards
  ...inFile('round.machine.ts', [
    ["BUY_VOWEL: { guard: 'canBuyVowel', target", 'BUY_VOWEL: { target'],
  ]),
  ...inFile('bonus.setup.ts', [['bonus.CONSONANTS_PICKED - 1', 'bonus.CONSONANTS_PICKED - 2']]),
  ...inFile('toss-up.machine.ts', [['unturned.length === 0', 'unturned.length <= 1']]),
  ...inFile('lists.machine.ts', [['draft.puzzles.length > 0', 'draft.puzzles.length >= 0']]),

  // Targets and actions
  ...inFile('final-spin.machine.ts', [["CANCEL: 'Chance'", "CANCEL: 'AwaitLetter'"]]),
  ...inFile('bonus.machine.ts', [
    [
      "{ target: '.Human', actions: ['guessWrong'",
      "{ target: '#wheel-bonus.Guessing', reenter: true, actions: ['guessWrong'",
    ],
  ]),
  ...inFile('wheel.machine.ts', [["[BANK, 'noteTieBreakWinner']", "['noteTieBreakWinner', BANK]"]]),
  ...inFile('round.machine.ts', [["['goBankrupt', 'announce']", "['announce', 'goBankrupt']"]]),
  ...inFile('lists.machine.ts', [["exit: 'forgetSource',", '']]),

  // Rules
  ...inFile('rules/round.ts', [
    ['>= round.prices.vowel', '> round.prices.vowel'],
    ['!round.seats.some((_, seat) => canBuyVowel(round, seat))', '!canBuyVowel(round)'],
  ]),
  ...inFile('rules/show.ts', [['?? 0) - 1]?.winner', '?? 0) - 2]?.winner']]),
  ...inFile('rules/toss-up.ts', [['.slice(1), waiting: []', '.slice(1)']]),
  ...inFile('rules/standings.ts', [["kind !== 'bonus'", "kind !== ''"]]),
] satisfies Break[];
