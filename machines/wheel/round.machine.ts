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
        { guard: 'isBoardFull', target: 'Ending.Solved' },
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
              { guard: 'landedOnBankrupt', target: '#wheel-round.Setback.Bankrupt' },
              { guard: 'landedOnLoseTurn', target: '#wheel-round.Setback.LoseTurn' },
              { target: '#wheel-round.AwaitConsonant' },
            ],
          },
        },
      },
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
          { target: 'Setback.Miss', actions: 'callLetter' },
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
          { target: 'Setback.Miss', actions: 'callLetter' },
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
        ANSWER: [
          { guard: 'isRightAnswer', target: 'Ending.Solved' },
          { target: 'Setback.WrongAnswer' },
        ],
        CANCEL: 'ContinueTurn',
      },
    },
    Setback: {
      description: 'What went wrong shows for a moment, and costs the turn.',
      initial: 'Miss',
      states: {
        Miss: {
          description: 'The letter is not in the puzzle.',
          entry: ['noteMiss', 'announce'],
        },
        WrongAnswer: {
          description: 'That is not the answer.',
          entry: ['guessWrong', 'announce'],
        },
        Bankrupt: {
          description: "The player loses this round's money.",
          entry: ['goBankrupt', 'announce'],
        },
        LoseTurn: {
          description: 'The player keeps the money.',
          entry: ['noteLostTurn', 'announce'],
        },
      },
      after: { setbackTime: 'PassTurn' },
    },
    PassTurn: {
      description: 'The next seat plays, unless the turn has gone twice round with everyone stuck.',
      always: [
        { guard: 'isStalemate', target: 'Ending.Unsolved' },
        { target: 'ContinueTurn', actions: ['passTurn', 'announce'] },
      ],
    },
    Ending: {
      description: 'The whole board shows.',
      initial: 'Solved',
      states: {
        Solved: {
          description: 'The player wins the round.',
          entry: ['winRound', 'announce'],
        },
        Unsolved: {
          description: 'Nobody banks.',
          entry: ['abandonRound', 'announce'],
        },
      },
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The round goes back to the show.', type: 'final' },
  },
});
