import { botTurnFor } from '../bots/view';
import { layTable } from '../rules/table';
import type { Table } from '../rules/table';
import { witchSetup } from './witch.setup';

/**
 * Most pauses give way to the next tile. What ends a pause is in its state's `exit`, so the game
 * is the same whether the pause runs out or a `FLIP` cuts it short.
 */
const FLIP = { target: '#witch.flip.turning', actions: 'turnTile' } as const;

/** A bot waits for each pause to run out, so that people see what it turned. */
const ASK_BOT = {
  src: 'botTurn',
  input: ({ context }: { context: Table }) => botTurnFor(context),
} as const;

export const witchMachine = witchSetup.createMachine({
  id: 'witch',
  description: 'A memory game in which a pair counts only when the player says who it is.',
  context: ({ input }) => layTable(input),
  initial: 'flip',
  // The host's desk. Any pause has run out by the time that one of these arrives.
  on: {
    ADJUST_SCORE: { actions: ['adjustScore', { type: 'tell', params: 'ruled' }] },
    GIVE_TURN: {
      target: '.flip',
      actions: ['endAttempt', 'giveTurn', { type: 'tell', params: 'ruled' }],
    },
    END_EARLY: { target: '.won', actions: 'endAttempt' },
  },
  states: {
    flip: {
      description: 'The player turns two tiles.',
      tags: 'takesFlip',
      initial: 'first',
      states: {
        first: { description: 'No tile is turned yet.', invoke: ASK_BOT, on: { FLIP } },
        second: {
          description: 'One picture shows, and its twin is wanted.',
          invoke: ASK_BOT,
          on: { FLIP },
        },
        turning: {
          description: 'What the tile shows decides what comes next.',
          entry: { type: 'tell', params: 'turned' },
          always: [
            { guard: 'isBonus', target: '#witch.bonus' },
            { guard: 'isBomb', target: '#witch.bomb' },
            { guard: 'isSecondTile', target: '#witch.match' },
            { target: 'second' },
          ],
        },
      },
    },

    match: {
      description: 'Two pictures show, which counts as an attempt.',
      entry: 'countAttempt',
      initial: 'comparing',
      states: {
        comparing: {
          description: 'Are they twins?',
          always: [
            { guard: 'areTwinsToKeep', target: 'kept' },
            { guard: 'areTwins', target: '#witch.identify', actions: 'scoreMatch' },
            { target: 'unlike' },
          ],
        },
        kept: {
          description: 'The theme asks for no name, so the pair stays and the same player goes on.',
          tags: 'takesFlip',
          entry: ['finishPair', { type: 'tell', params: 'named' }],
          exit: 'endAttempt',
          after: {
            showRight: [{ guard: 'hasPairsLeft', target: '#witch.flip' }, { target: '#witch.won' }],
          },
          on: { FLIP: { ...FLIP, guard: 'hasPairsLeft' } },
        },
        unlike: {
          description: 'They show for a moment, then turn back, and the turn passes.',
          tags: ['takesFlip', 'endsTurn'],
          entry: ['scoreMismatch', { type: 'tell', params: 'unlike' }],
          exit: ['endAttempt', 'passTurn'],
          after: { showUnlike: '#witch.flip' },
          on: { FLIP },
        },
      },
    },

    identify: {
      description: 'The pair counts only if the player can name it.',
      exit: 'endAttempt',
      initial: 'asking',
      states: {
        asking: {
          description:
            'Play waits for a name from the list, or for the host to judge a spoken one.',
          invoke: ASK_BOT,
          entry: { type: 'tell', params: 'paired' },
          on: {
            NAME: [
              { guard: 'isRightName', target: 'right', actions: 'noteGuess' },
              { target: 'wrong', actions: 'noteGuess' },
            ],
            JUDGE: [
              { guard: 'isJudgedRight', target: 'right', actions: 'noteVerdict' },
              { target: 'wrong', actions: 'noteVerdict' },
            ],
            GIVE_TURN: { target: 'asking', reenter: true, actions: 'giveTurn' },
          },
        },
        right: {
          description: 'The pair stays, its name is ticked, and the same player goes on.',
          tags: 'takesFlip',
          entry: ['finishPair', { type: 'tell', params: 'named' }],
          after: {
            showRight: [{ guard: 'hasPairsLeft', target: '#witch.flip' }, { target: '#witch.won' }],
          },
          on: { FLIP: { ...FLIP, guard: 'hasPairsLeft' } },
        },
        wrong: {
          description: 'The pair turns back, to be found again, and the turn passes.',
          tags: ['takesFlip', 'endsTurn'],
          entry: ['scoreWrongName', { type: 'tell', params: 'misnamed' }],
          exit: 'passTurn',
          after: { showWrong: '#witch.flip' },
          on: { FLIP },
        },
      },
    },

    bonus: {
      description: 'The bonus acts once, and the same player goes on.',
      tags: 'takesFlip',
      entry: ['spendSpecial', { type: 'score', params: 'bonus' }],
      exit: 'endEffect',
      on: { FLIP },
      initial: 'looking',
      states: {
        looking: {
          description: 'Is there anything to show?',
          always: [{ guard: 'hasCoveredNeighbours', target: 'peeking' }, { target: 'fizzling' }],
        },
        peeking: {
          description: 'Its covered neighbours show for five seconds.',
          entry: ['showNeighbours', { type: 'tell', params: 'peeked' }],
          after: { peek: '#witch.flip' },
        },
        fizzling: {
          description: 'No neighbour is covered.',
          entry: { type: 'tell', params: 'fizzled' },
          after: { showFizzle: '#witch.flip' },
        },
      },
    },

    bomb: {
      description: 'A bomb goes off once, and the turn passes.',
      tags: 'endsTurn',
      entry: ['spendSpecial', { type: 'score', params: 'bomb' }],
      exit: ['endEffect', 'passTurn'],
      initial: 'lit',
      states: {
        lit: {
          description: 'Which bomb is it, and has it anything to act on?',
          always: [
            { guard: 'isSwap', target: 'swapping' },
            { guard: 'hasFinishedPairs', target: 'redoing' },
            { target: 'fizzling' },
          ],
        },
        swapping: {
          description: 'Covered tiles change places. None can be picked while they move.',
          entry: ['swapTiles', { type: 'tell', params: 'swapped' }],
          after: { showSwap: '#witch.flip' },
        },
        redoing: {
          description: 'Up to two finished pairs are covered again.',
          tags: 'takesFlip',
          entry: ['coverPairs', { type: 'tell', params: 'redone' }],
          after: { showRedo: '#witch.flip' },
          on: { FLIP },
        },
        fizzling: {
          description: 'No pair is finished yet.',
          tags: 'takesFlip',
          entry: { type: 'tell', params: 'fizzled' },
          after: { showFizzle: '#witch.flip' },
          on: { FLIP },
        },
      },
    },

    won: {
      description: 'Every pair is found, or the host has ended the game. The highest score wins.',
      entry: { type: 'tell', params: 'won' },
    },
  },
});
