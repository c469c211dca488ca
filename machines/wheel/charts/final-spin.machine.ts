import { askIfBot } from './parts';
import { roundSetup } from './round.setup';

const VERDICT = [
  { guard: 'isRightAnswer', target: 'Solved' },
  { target: 'Setback.WrongAnswer' },
] as const;

export const finalSpinMachine = roundSetup.createMachine({
  id: 'wheel-final-spin',
  description:
    'The last round: one spin fixes the value, and each player in turn calls one letter.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'AwaitSpin',
  on: { GIVE_TURN: { target: '.AwaitLetter', actions: 'giveTurn' }, SKIP_PUZZLE: '.Unsolved' },
  states: {
    AwaitSpin: {
      description: "The round's starter spins for everyone.",
      tags: 'spin',
      invoke: askIfBot('spin'),
      on: { SPIN: 'Spin' },
    },
    Spin: {
      description: 'A cash wedge, plus $1,000, is what every consonant will pay.',
      entry: 'startSpin',
      initial: 'Turning',
      states: {
        Turning: {
          description: 'The wheel slows to a stop.',
          tags: 'turningWheel',
          after: { spinTime: 'Resting' },
        },
        Resting: {
          description: 'A penalty wedge costs nothing, and the wheel is spun again.',
          tags: 'landedWedge',
          after: {
            restTime: [
              {
                guard: 'landedOnCash',
                target: '#wheel-final-spin.AwaitLetter',
                actions: 'fixValue',
              },
              { target: '#wheel-final-spin.AwaitSpin', actions: 'noteSpinAgain' },
            ],
          },
        },
      },
    },
    AwaitLetter: {
      description: 'The player calls any letter. Vowels are free, and pay nothing.',
      tags: 'letter',
      invoke: askIfBot('letter'),
      on: { CALL: 'CheckLetter' },
    },
    CheckLetter: {
      description: 'Is the letter in the puzzle?',
      entry: 'callLetter',
      always: [{ guard: 'isInPuzzle', target: 'Reveal' }, { target: 'Setback.Miss' }],
    },
    Reveal: {
      description: 'A hit earns a chance to solve, and the last letter wins.',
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
          after: {
            turnTime: [
              { guard: 'isBoardFull', target: '#wheel-final-spin.Solved' },
              { target: '#wheel-final-spin.Chance' },
            ],
          },
        },
      },
    },
    Chance: {
      description: 'The player solves, or lets the turn go.',
      tags: 'chance',
      invoke: askIfBot('chance'),
      on: {
        SOLVE: 'SolveAttempt',
        JUDGE: VERDICT,
        PASS: { target: 'PassTurn', actions: 'giveUpTurn' },
      },
    },
    SolveAttempt: {
      description: 'The player gives the whole answer, or backs out.',
      tags: 'answer',
      entry: 'noteSolving',
      invoke: askIfBot('answer'),
      on: {
        ANSWER: VERDICT,
        JUDGE: VERDICT,
        CANCEL: 'Chance',
      },
    },
    Setback: {
      description: 'What went wrong shows briefly.',
      initial: 'Miss',
      states: {
        Miss: { description: 'The letter is not in the puzzle.', entry: 'noteMiss' },
        WrongAnswer: { description: 'That is not the answer.', entry: 'guessWrong' },
      },
      after: { setbackTime: 'PassTurn' },
    },
    PassTurn: {
      description: 'The next seat calls.',
      always: { target: 'AwaitLetter', actions: 'passTurn' },
    },
    Solved: {
      description: 'The whole board shows, and the player wins the round.',
      entry: 'winRound',
      after: { applauseTime: 'Over' },
    },
    Unsolved: {
      description: 'The host has skipped it. The whole board shows, and nobody banks.',
      entry: 'abandonRound',
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The round goes back to the show.', type: 'final' },
  },
});
