import { askBotFor, roundSetup } from './round.setup';

export const roundMachine = roundSetup.createMachine({
  id: 'wheel-round',
  description: 'One puzzle: the players take turns to spin, buy vowels and solve.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'ContinueTurn',
  states: {
    ContinueTurn: {
      description: 'The board is checked, and then the player whose turn it is goes on.',
      always: [
        { guard: 'isBoardFull', target: 'Solved' },
        { guard: 'vowelsJustRanOut', target: 'NoVowelsLeft' },
        { guard: 'consonantsJustRanOut', target: 'OnlyVowelsLeft' },
        { guard: 'isBotsTurn', target: 'Turn.TurnAI' },
        { target: 'Turn.TurnHuman' },
      ],
    },
    NoVowelsLeft: {
      description: 'The host says that there is no more buying.',
      entry: ['noteNoVowels', 'announce'],
      after: { noticeTime: 'ContinueTurn' },
    },
    OnlyVowelsLeft: {
      description: 'The host says that there is no more spinning.',
      entry: ['noteOnlyVowels', 'announce'],
      after: { noticeTime: 'ContinueTurn' },
    },
    Turn: {
      description: 'The player spins, buys a vowel or solves; one who can only solve may pass.',
      tags: 'action',
      initial: 'TurnHuman',
      states: {
        TurnHuman: { description: 'A person decides.' },
        TurnAI: {
          description: 'A bot decides, from the masked board.',
          invoke: { src: 'botTurn', input: askBotFor('action') },
        },
      },
      on: {
        SPIN: { guard: 'canSpin', target: 'Spin' },
        BUY_VOWEL: { guard: 'canBuyVowel', target: 'BuyVowel' },
        SOLVE: 'SolveAttempt',
        PASS: { guard: 'canPass', target: 'PassTurn', actions: ['giveUpTurn', 'announce'] },
      },
    },
    Spin: {
      description: 'The rules settle where the wheel stops, and then the spin is shown.',
      entry: ['startSpin', 'announce'],
      initial: 'Turning',
      states: {
        Turning: { description: 'The wheel slows to a stop.', after: { spinTime: 'Resting' } },
        Resting: {
          description: 'Everyone sees the wedge under the pointer.',
          after: {
            restTime: [
              { guard: 'landedOnBankrupt', target: '#wheel-round.Bankrupt' },
              { guard: 'landedOnLoseTurn', target: '#wheel-round.LoseTurn' },
              { target: '#wheel-round.AwaitConsonant' },
            ],
          },
        },
      },
    },
    Bankrupt: {
      description: "The player loses this round's money, and the turn.",
      entry: ['goBankrupt', 'announce'],
      after: { setbackTime: 'PassTurn' },
    },
    LoseTurn: {
      description: 'The player loses the turn, and keeps the money.',
      entry: ['noteLostTurn', 'announce'],
      after: { setbackTime: 'PassTurn' },
    },
    AwaitConsonant: {
      description: "The player calls a consonant, for the wedge's value each.",
      tags: 'consonant',
      entry: ['noteValue', 'announce'],
      initial: 'Human',
      states: {
        Human: { description: 'A person picks.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: {
          description: 'A bot picks.',
          invoke: { src: 'botTurn', input: askBotFor('consonant') },
        },
      },
      on: {
        CALL: [
          { guard: 'isInPuzzle', target: 'Reveal', actions: 'callLetter' },
          { target: 'Miss', actions: 'callLetter' },
        ],
      },
    },
    BuyVowel: {
      description: 'The player calls a vowel, and pays for it, hit or miss.',
      tags: 'vowel',
      entry: ['noteBuying', 'announce'],
      initial: 'Human',
      states: {
        Human: { description: 'A person picks.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: {
          description: 'A bot picks.',
          invoke: { src: 'botTurn', input: askBotFor('vowel') },
        },
      },
      on: {
        CALL: [
          { guard: 'isInPuzzle', target: 'Reveal', actions: 'callLetter' },
          { target: 'Miss', actions: 'callLetter' },
        ],
        CANCEL: 'ContinueTurn',
      },
    },
    Reveal: {
      description: 'A hit: a consonant pays for each cell, and the player keeps the turn.',
      entry: ['scoreHit', 'announce'],
      initial: 'Lighting',
      states: {
        Lighting: { description: "The letter's cells light.", after: { lightTime: 'Showing' } },
        Showing: {
          description: 'The lit cells turn.',
          after: { turnTime: '#wheel-round.ContinueTurn' },
        },
      },
    },
    Miss: {
      description: 'The letter is not in the puzzle.',
      entry: ['noteMiss', 'announce'],
      after: { setbackTime: 'PassTurn' },
    },
    SolveAttempt: {
      description: 'The player gives the whole answer, or backs out at no cost.',
      tags: 'answer',
      entry: ['noteSolving', 'announce'],
      initial: 'Human',
      states: {
        Human: { description: 'A person types.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: {
          description: 'A bot gives its best guess.',
          invoke: { src: 'botTurn', input: askBotFor('answer') },
        },
      },
      on: {
        ANSWER: [{ guard: 'isRightAnswer', target: 'Solved' }, { target: 'WrongAnswer' }],
        CANCEL: 'ContinueTurn',
      },
    },
    WrongAnswer: {
      description: 'The answer was wrong, which costs the turn.',
      entry: ['guessWrong', 'announce'],
      after: { setbackTime: 'PassTurn' },
    },
    PassTurn: {
      description: 'The next seat plays, unless the turn has gone twice round with everyone stuck.',
      always: [
        { guard: 'isStalemate', target: 'Unsolved' },
        { target: 'ContinueTurn', actions: ['passTurn', 'announce'] },
      ],
    },
    Solved: {
      description: 'The whole board turns, and the player wins the round.',
      entry: ['winRound', 'announce'],
      after: { applauseTime: 'Over' },
    },
    Unsolved: {
      description: 'The board is shown, and nobody banks.',
      entry: ['abandonRound', 'announce'],
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The round goes back to the show.', type: 'final' },
  },
});
