import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { botTurn, paced, timedMove } from '../kit';
import type { BotTurn, TimedMove } from '../kit';
import { botTurnFor } from './bots/view';
import { DELAYS } from './delays';
import { askBotFor } from './round.setup';
import type { Happening } from './rules/happenings';
import { inCapitals, isSamePhrase } from './rules/letters';
import type { RoundMove } from './rules/moves';
import { isBotsTurn, tell } from './rules/round';
import type { TossUp } from './rules/round';
import { botToAsk, buzz, isEveryoneOut, letBotWait, lockOut, turnCell } from './rules/toss-up';
import { abandonRound, winRound } from './rules/turn';

const NEXT_CELL: TimedMove = { move: { type: 'TURN_CELL' }, delay: 100 };

const askNextBot = ({ context }: { context: TossUp }): BotTurn =>
  botTurnFor(context, 'buzz', botToAsk(context));

export const tossUpMachine = setup({
  types: {
    context: {} as TossUp,
    input: {} as TossUp,
    output: {} as TossUp,
    events: {} as RoundMove,
    emitted: {} as Happening,
  },
  actors: { botTurn, timedMove },
  guards: {
    isBoardFull: ({ context }) => context.unturned.length === 0,
    isEveryoneOut: ({ context }) => isEveryoneOut(context),
    hasBotToAsk: ({ context }) => botToAsk(context) !== undefined,
    isBotsTurn: ({ context }) => isBotsTurn(context),
    isRightAnswer: ({ context, event }) =>
      event.type === 'ANSWER' && isSamePhrase(event.text, context.puzzle.answer),
  },
  actions: {
    turnCell: assign(({ context }) => turnCell(context)),
    letBotWait: assign(({ context }) => letBotWait(context)),
    takeBuzz: assign(({ context, event }) => {
      assertEvent(event, 'BUZZ');
      return buzz(context, event.seat);
    }),
    guessWrong: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return tell(context, { type: 'guessedWrong', guess: inCapitals(event.text) });
    }),
    giveUp: assign(({ context }) => tell(context, { type: 'passed' })),
    lockOut: assign(({ context }) => lockOut(context)),
    winTossUp: assign(({ context }) => winRound(context)),
    abandonTossUp: assign(({ context }) => abandonRound(context)),
    announce: enqueueActions(({ context, enqueue }) => {
      context.story.slice(-1).forEach((happening) => enqueue.emit(happening));
    }),
  },
  // People read by these two, so reduced motion must not shorten them.
  delays: { ...DELAYS, readyTime: paced(3000), lookTime: paced(1200) },
}).createMachine({
  id: 'wheel-toss-up',
  description: 'Cells turn one by one until someone buzzes and gives the answer.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'Ready',
  states: {
    Ready: {
      description: 'The host gives the category. Hands on buzzers.',
      after: { readyTime: 'Check' },
    },
    Check: {
      description: 'Can anyone still win it?',
      always: [
        { guard: 'isEveryoneOut', target: 'Ending.Unsolved' },
        { guard: 'isBoardFull', target: 'Ending.Unsolved' },
        { target: 'Open' },
      ],
    },
    Open: {
      description: 'Anyone who is not locked out may buzz. People get the first look at each cell.',
      tags: 'buzz',
      initial: 'Looking',
      on: { BUZZ: { target: 'Answering', actions: ['takeBuzz', 'announce'] } },
      states: {
        Looking: { description: 'Everyone reads the board.', after: { lookTime: 'NextBot' } },
        NextBot: {
          description: 'Has every bot been asked?',
          always: [{ guard: 'hasBotToAsk', target: 'AskingBot' }, { target: 'Turning' }],
        },
        AskingBot: {
          description: 'A bot buzzes, or waits for another cell.',
          tags: 'WAIT',
          invoke: { src: 'botTurn', input: askNextBot },
          on: { WAIT: { target: 'NextBot', actions: 'letBotWait' } },
        },
        Turning: {
          description: 'A timer turns the next cell.',
          tags: 'TURN_CELL',
          invoke: { src: 'timedMove', input: NEXT_CELL },
          on: { TURN_CELL: { target: '#wheel-toss-up.Check', actions: ['turnCell', 'announce'] } },
        },
      },
    },
    Answering: {
      description: 'The cells stop, and whoever buzzed has one answer.',
      tags: 'answer',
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
          { target: 'LockedOut', actions: 'guessWrong' },
        ],
        PASS: { target: 'LockedOut', actions: 'giveUp' },
      },
    },
    LockedOut: {
      description: 'That player may not buzz again on this puzzle.',
      entry: ['lockOut', 'announce'],
      after: { setbackTime: 'Check' },
    },
    Ending: {
      description: 'The whole board shows.',
      initial: 'Solved',
      states: {
        Solved: { description: 'The player takes the prize.', entry: ['winTossUp', 'announce'] },
        Unsolved: { description: 'Nobody wins it.', entry: ['abandonTossUp', 'announce'] },
      },
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The toss-up goes back to the show.', type: 'final' },
  },
});
