import { askIfBot } from './parts';
import { roundSetup } from './round.setup';

/** For an answer that is typed, and for one that the host has heard. */
const VERDICT = [
  { guard: 'isRightAnswer', target: 'Ending.Solved' },
  { target: 'Setback.WrongAnswer' },
] as const;

export const roundMachine = roundSetup.createMachine({
  id: 'wheel-round',
  description: 'One puzzle: the players take turns to spin, buy vowels and solve.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'ContinueTurn',
  on: {
    GIVE_TURN: { target: '.ContinueTurn', actions: 'giveTurn' },
    SKIP_PUZZLE: '.Ending.Unsolved',
  },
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
      entry: 'noteNoVowels',
      after: { noticeTime: 'ContinueTurn' },
    },
    OnlyVowelsLeft: {
      description: 'The host says that there is no more spinning.',
      entry: 'noteOnlyVowels',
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
          invoke: askIfBot('action'),
        },
      },
      on: {
        SPIN: { guard: 'canSpin', target: 'Spin' },
        BUY_VOWEL: { guard: 'canBuyVowel', target: 'BuyVowel' },
        SOLVE: 'SolveAttempt',
        JUDGE: VERDICT,
        PASS: { guard: 'canPass', target: 'PassTurn', actions: 'giveUpTurn' },
      },
    },
    Spin: {
      description: 'The rules settle where the wheel stops, and then the spin is shown.',
      entry: 'startSpin',
      initial: 'Turning',
      states: {
        Turning: {
          description: 'The wheel slows to a stop.',
          tags: 'turningWheel',
          after: { spinTime: 'Resting' },
        },
        Resting: {
          description: 'Everyone sees the wedge under the pointer.',
          tags: 'landedWedge',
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
      entry: 'noteValue',
      invoke: askIfBot('consonant'),
      on: { CALL: 'CheckLetter' },
    },
    BuyVowel: {
      description: 'The player calls a vowel, and pays for it, hit or miss.',
      tags: 'vowel',
      entry: 'noteBuying',
      invoke: askIfBot('vowel'),
      on: { CALL: 'CheckLetter', CANCEL: 'ContinueTurn' },
    },
    CheckLetter: {
      description: 'Is the letter in the puzzle?',
      entry: 'callLetter',
      always: [{ guard: 'isInPuzzle', target: 'Reveal' }, { target: 'Setback.Miss' }],
    },
    Reveal: {
      description: 'A hit: a consonant pays for each cell, and the player keeps the turn.',
      entry: 'scoreHit',
      initial: 'Lighting',
      states: {
        Lighting: {
          description: "The letter's cells light.",
          tags: 'litCells',
          after: { lightTime: 'Showing' },
        },
        Showing: {
          description: 'The lit cells turn.',
          after: { turnTime: '#wheel-round.ContinueTurn' },
        },
      },
    },
    SolveAttempt: {
      description: 'The player gives the whole answer, or backs out at no cost.',
      tags: 'answer',
      entry: 'noteSolving',
      invoke: askIfBot('answer'),
      on: {
        ANSWER: VERDICT,
        JUDGE: VERDICT,
        CANCEL: 'ContinueTurn',
      },
    },
    Setback: {
      description: 'What went wrong shows briefly, and costs the turn.',
      initial: 'Miss',
      states: {
        Miss: {
          description: 'The letter is not in the puzzle.',
          entry: 'noteMiss',
        },
        WrongAnswer: {
          description: 'That is not the answer.',
          entry: 'guessWrong',
        },
        Bankrupt: {
          description: "The player loses this round's money.",
          entry: 'goBankrupt',
        },
        LoseTurn: {
          description: 'The player keeps the money.',
          entry: 'noteLostTurn',
        },
      },
      after: { setbackTime: 'PassTurn' },
    },
    PassTurn: {
      description: 'The next seat plays, unless the turn has gone twice round with everyone stuck.',
      always: [
        { guard: 'isStalemate', target: 'Ending.Unsolved' },
        { target: 'ContinueTurn', actions: 'passTurn' },
      ],
    },
    Ending: {
      description: 'The whole board shows.',
      initial: 'Solved',
      states: {
        Solved: {
          description: 'The player wins the round.',
          entry: 'winRound',
        },
        Unsolved: {
          description: 'Nobody banks.',
          entry: 'abandonRound',
        },
      },
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The round goes back to the show.', type: 'final' },
  },
});
