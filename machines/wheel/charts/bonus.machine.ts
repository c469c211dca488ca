import { bonusSetup, deadline } from './bonus.setup';
import { askIfBot } from './parts';

const VERDICT = [
  { guard: 'isRightAnswer', target: '#wheel-bonus.Ending.Won' },
  { target: 'Trying', reenter: true, actions: 'guessWrong' },
] as const;

export const bonusMachine = bonusSetup.createMachine({
  id: 'wheel-bonus',
  description: 'The leader plays one more puzzle alone, for a hidden prize.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'AwaitCategory',
  states: {
    AwaitCategory: {
      description: 'The player picks one of up to three categories.',
      tags: 'category',
      invoke: askIfBot('category'),
      on: { PICK: { target: 'Presenting', actions: 'chooseCategory' } },
    },
    Presenting: { description: 'The blank puzzle appears.', after: { introTime: 'Giving' } },
    Giving: {
      description: 'Some common letters are given: in English, R, S, T, L, N and E.',
      entry: 'giveLetters',
      after: { noticeTime: 'AwaitConsonant' },
    },
    AwaitConsonant: {
      description: 'The player calls three consonants. None shows yet.',
      tags: 'consonant',
      invoke: askIfBot('consonant'),
      on: {
        CALL: [
          { guard: 'isLastConsonant', target: 'AwaitVowel', actions: 'pickLetter' },
          { target: 'AwaitConsonant', reenter: true, actions: 'pickLetter' },
        ],
      },
    },
    AwaitVowel: {
      description: 'The player calls one vowel.',
      tags: 'vowel',
      invoke: askIfBot('vowel'),
      on: { CALL: { target: 'Reveal', actions: 'pickLetter' } },
    },
    Reveal: {
      description: 'All four letters show together.',
      entry: 'showPicks',
      initial: 'Lighting',
      states: {
        Lighting: {
          description: 'Their cells light.',
          tags: 'litCells',
          after: { lightTime: 'Showing' },
        },
        Showing: {
          description: 'The lit cells turn. A full board wins at once.',
          after: {
            turnTime: [
              { guard: 'isBoardFull', target: '#wheel-bonus.Ending.Won' },
              { target: '#wheel-bonus.Guessing' },
            ],
          },
        },
      },
    },
    Guessing: {
      description: 'The player guesses freely, until the clock ends or they give up.',
      tags: 'guess',
      entry: 'noteGuessing',
      type: 'parallel',
      on: { PASS: 'Ending.Lost' },
      states: {
        Player: {
          description: 'A wrong guess costs only time.',
          initial: 'Trying',
          states: {
            Trying: {
              description: 'Each wrong guess enters this again, so that a bot thinks again.',
              invoke: askIfBot('guess'),
              on: {
                ANSWER: VERDICT,
                JUDGE: VERDICT,
              },
            },
          },
        },
        Clock: {
          description: 'It runs on through every guess.',
          initial: 'Off',
          states: {
            Off: {
              description: 'There is no time limit.',
              always: { guard: 'hasClock', target: 'Running' },
            },
            Running: {
              description: 'A timer ends the round.',
              invoke: { src: 'timedMove', input: deadline },
              on: {
                TIME_UP: {
                  target: '#wheel-bonus.Ending.Lost',
                  actions: 'noteTimeUp',
                },
              },
            },
          },
        },
      },
    },
    Ending: {
      description: 'The whole board shows, and the envelope is opened.',
      initial: 'Won',
      states: {
        Won: { description: 'The player takes the prize.', entry: 'winPrize' },
        Lost: { description: 'The player keeps their total.', entry: 'losePrize' },
      },
      after: { prizeTime: 'Over' },
    },
    Over: { description: 'The bonus round goes back to the show.', type: 'final' },
  },
});
