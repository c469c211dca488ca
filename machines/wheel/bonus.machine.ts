import { bonusSetup, deadline } from './bonus.setup';
import { askBotFor } from './round.setup';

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
      initial: 'Human',
      states: {
        Human: { description: 'A person picks.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: {
          description: 'A bot picks.',
          invoke: { src: 'botTurn', input: askBotFor('category') },
        },
      },
      on: { PICK: { target: 'Presenting', actions: ['chooseCategory', 'announce'] } },
    },
    Presenting: { description: 'The blank puzzle appears.', after: { introTime: 'Giving' } },
    Giving: {
      description: 'R, S, T, L, N and E are given.',
      entry: ['giveLetters', 'announce'],
      after: { noticeTime: 'AwaitConsonant' },
    },
    AwaitConsonant: {
      description: 'The player calls three consonants. None shows yet.',
      tags: 'consonant',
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
          { guard: 'isLastConsonant', target: 'AwaitVowel', actions: ['pickLetter', 'announce'] },
          { target: '.Human', actions: ['pickLetter', 'announce'] },
        ],
      },
    },
    AwaitVowel: {
      description: 'The player calls one vowel.',
      tags: 'vowel',
      initial: 'Human',
      states: {
        Human: { description: 'A person picks.', always: { guard: 'isBotsTurn', target: 'AI' } },
        AI: { description: 'A bot picks.', invoke: { src: 'botTurn', input: askBotFor('vowel') } },
      },
      on: { CALL: { target: 'Reveal', actions: ['pickLetter', 'announce'] } },
    },
    Reveal: {
      description: 'All four letters show together.',
      entry: ['showPicks', 'announce'],
      initial: 'Lighting',
      states: {
        Lighting: { description: 'Their cells light.', after: { lightTime: 'Showing' } },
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
      entry: ['noteGuessing', 'announce'],
      type: 'parallel',
      on: { PASS: 'Ending.Lost' },
      states: {
        Player: {
          description: 'A wrong guess costs only time.',
          initial: 'Human',
          states: {
            Human: {
              description: 'A person types.',
              always: { guard: 'isBotsTurn', target: 'AI' },
            },
            AI: {
              description: 'A bot guesses.',
              invoke: { src: 'botTurn', input: askBotFor('guess') },
            },
          },
          on: {
            ANSWER: [
              { guard: 'isRightAnswer', target: '#wheel-bonus.Ending.Won' },
              { target: '.Human', actions: ['guessWrong', 'announce'] },
            ],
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
              tags: 'TIME_UP',
              invoke: { src: 'timedMove', input: deadline },
              on: {
                TIME_UP: {
                  target: '#wheel-bonus.Ending.Lost',
                  actions: ['noteTimeUp', 'announce'],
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
        Won: { description: 'The player takes the prize.', entry: ['winPrize', 'announce'] },
        Lost: { description: 'The player keeps their total.', entry: ['losePrize', 'announce'] },
      },
      after: { prizeTime: 'Over' },
    },
    Over: { description: 'The bonus round goes back to the show.', type: 'final' },
  },
});
