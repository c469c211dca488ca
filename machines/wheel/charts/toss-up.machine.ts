import { assertEvent, setup } from 'xstate';
import { botTurn, paced, timedMove } from '../../kit';
import type { BotTurn, TimedMove } from '../../kit';
import { botTurnFor } from '../bots/view';
import type { RoundEvent } from '../rules/events';
import type { Question } from '../rules/legality';
import type { RoundMove } from '../rules/moves';
import { logEvent } from '../rules/round';
import type { TossUp } from '../rules/round';
import { botToAsk, buzz, isEveryoneOut, letBotWait, lockOut, turnCell } from '../rules/toss-up';
import { abandonRound, guessWrong, winRound } from '../rules/turn';
import { applyRule, askIfBot, DELAYS, isRightAnswer } from './parts';
import type { Showing } from './parts';

const NEXT_CELL: TimedMove = { move: { type: 'TURN_CELL' }, delay: 100 };

const VERDICT = [
  { guard: 'isRightAnswer', target: 'Ending.Solved' },
  { target: 'LockedOut', actions: 'guessWrong' },
] as const;

function askNextBot({ context }: { context: TossUp }): BotTurn | null {
  const seat = botToAsk(context);
  return seat === undefined ? null : botTurnFor(context, 'buzz', seat);
}

export const tossUpMachine = setup({
  types: {
    context: {} as TossUp,
    input: {} as TossUp,
    output: {} as TossUp,
    events: {} as RoundMove,
    emitted: {} as RoundEvent,
    tags: {} as Question | Showing,
  },
  actors: { botTurn, timedMove },
  guards: {
    isBoardFull: ({ context }) => context.unturned.length === 0,
    isEveryoneOut: ({ context }) => isEveryoneOut(context),
    hasBotToAsk: ({ context }) => botToAsk(context) !== undefined,
    isRightAnswer,
  },
  actions: {
    turnCell: applyRule(turnCell),
    letBotWait: applyRule(letBotWait),
    takeBuzz: applyRule<TossUp>((tossUp, move) => {
      assertEvent(move, ['BUZZ', 'GIVE_TURN']);
      return buzz(tossUp, move.seat);
    }),
    guessWrong: applyRule<TossUp>(guessWrong),
    giveUp: applyRule<TossUp>((tossUp) => logEvent(tossUp, { type: 'passed' })),
    lockOut: applyRule(lockOut),
    winTossUp: applyRule<TossUp>(winRound),
    abandonTossUp: applyRule<TossUp>(abandonRound),
  },
  // People read by these two, so reduced motion must not shorten them.
  delays: { ...DELAYS, readyTime: paced(3000), lookTime: paced(1200) },
}).createMachine({
  id: 'wheel-toss-up',
  description: 'Cells turn one by one until someone buzzes and gives the answer.',
  context: ({ input }) => input,
  output: ({ context }) => context,
  initial: 'Ready',
  on: { SKIP_PUZZLE: '.Ending.Unsolved' },
  states: {
    Ready: {
      description: 'The host gives the category. Hands on buzzers.',
      tags: 'intro',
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
      on: {
        BUZZ: { target: 'Answering', actions: 'takeBuzz' },
        GIVE_TURN: { target: 'Answering', actions: 'takeBuzz' },
      },
      states: {
        Looking: { description: 'Everyone reads the board.', after: { lookTime: 'NextBot' } },
        NextBot: {
          description: 'Has every bot been asked?',
          always: [{ guard: 'hasBotToAsk', target: 'AskingBot' }, { target: 'Turning' }],
        },
        AskingBot: {
          description: 'A bot buzzes, or waits for another cell.',
          invoke: { src: 'botTurn', input: askNextBot },
          on: { WAIT: { target: 'NextBot', actions: 'letBotWait' } },
        },
        Turning: {
          description: 'A timer turns the next cell.',
          invoke: { src: 'timedMove', input: NEXT_CELL },
          on: { TURN_CELL: { target: '#wheel-toss-up.Check', actions: 'turnCell' } },
        },
      },
    },
    Answering: {
      description: 'The cells stop, and whoever buzzed has one answer.',
      tags: 'answer',
      invoke: askIfBot('answer'),
      on: {
        ANSWER: VERDICT,
        JUDGE: VERDICT,
        PASS: { target: 'LockedOut', actions: 'giveUp' },
      },
    },
    LockedOut: {
      description: 'That player may not buzz again on this puzzle.',
      tags: 'lockOut',
      entry: 'lockOut',
      after: { setbackTime: 'Check' },
    },
    Ending: {
      description: 'The whole board shows.',
      initial: 'Solved',
      states: {
        Solved: { description: 'The player takes the prize.', entry: 'winTossUp' },
        Unsolved: { description: 'Nobody wins it.', entry: 'abandonTossUp' },
      },
      after: { applauseTime: 'Over' },
    },
    Over: { description: 'The toss-up goes back to the show.', type: 'final' },
  },
});
