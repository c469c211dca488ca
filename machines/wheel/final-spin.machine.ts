import { askBotFor, roundSetup } from './round.setup';

export const finalSpinMachine = roundSetup.createMachine({
  id: 'wheel-final-spin',
  description:
    'The last round: one spin fixes the value, and each player in turn calls one letter.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'AwaitSpin',
  states: {
    AwaitSpin: {
      description: "The round's starter spins for everyone.",
      tags: 'spin',
      initial: 'Human',
      states: {
        Human: { description: 'A person spins.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: { description: 'A bot spins.', invoke: { src: 'botTurn', input: askBotFor('spin') } },
      },
      on: { SPIN: 'Spin' },
    },
    Spin: {
      description: 'A cash wedge, plus $1,000, is what every consonant will pay.',
      entry: ['startSpin', 'announce'],
      initial: 'Turning',
      states: {
        Turning: { description: 'The wheel slows to a stop.', after: { spinTime: 'Resting' } },
        Resting: {
          description: 'A penalty wedge costs nothing, and the wheel is spun again.',
          after: {
            restTime: [
              {
                guard: 'landedOnCash',
                target: '#wheel-final-spin.AwaitLetter',
                actions: ['fixValue', 'announce'],
              },
              { target: '#wheel-final-spin.AwaitSpin', actions: ['noteSpinAgain', 'announce'] },
            ],
          },
        },
      },
    },
    AwaitLetter: {
      description: 'The player calls any letter. Vowels are free, and pay nothing.',
      tags: 'letter',
      initial: 'Human',
      states: {
        Human: { description: 'A person picks.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: { description: 'A bot picks.', invoke: { src: 'botTurn', input: askBotFor('letter') } },
      },
      on: {
        CALL: [
          { guard: 'isInPuzzle', target: 'Reveal', actions: 'callLetter' },
          { target: 'Setback.Miss', actions: 'callLetter' },
        ],
      },
    },
    Reveal: {
      description: 'A hit earns a chance to solve, and the last letter wins.',
      entry: ['scoreHit', 'announce'],
      initial: 'Lighting',
      states: {
        Lighting: { description: "The letter's cells light.", after: { lightTime: 'Showing' } },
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
      initial: 'Human',
      states: {
        Human: { description: 'A person decides.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: {
          description: 'A bot decides.',
          invoke: { src: 'botTurn', input: askBotFor('chance') },
        },
      },
      on: {
        SOLVE: 'SolveAttempt',
        PASS: { target: 'PassTurn', actions: ['giveUpTurn', 'announce'] },
      },
    },
    SolveAttempt: {
      description: 'The player gives the whole answer, or backs out.',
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
        ANSWER: [{ guard: 'isRightAnswer', target: 'Solved' }, { target: 'Setback.WrongAnswer' }],
        CANCEL: 'Chance',
      },
    },
    Setback: {
      description: 'What went wrong shows for a moment.',
      initial: 'Miss',
      states: {
        Miss: { description: 'The letter is not in the puzzle.', entry: ['noteMiss', 'announce'] },
        WrongAnswer: { description: 'That is not the answer.', entry: ['guessWrong', 'announce'] },
      },
      after: { setbackTime: 'PassTurn' },
    },
    PassTurn: {
      description: 'The next seat calls.',
      always: { target: 'AwaitLetter', actions: ['passTurn', 'announce'] },
    },
    Solved: {
      description: 'The whole board shows, and the player wins the round.',
      entry: ['winRound', 'announce'],
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The round goes back to the show.', type: 'final' },
  },
});
