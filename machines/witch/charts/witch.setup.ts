import { assertEvent, assign, emit, setup } from 'xstate';
import { botTurn, draw, paced } from '../../kit';
import type { GameInput } from '../../kit';
import type { Cue, Move, Outcome } from '../rules/moves';
import {
  askedName,
  finishPair,
  scoreMatch,
  scoreMismatch,
  scoreWrongName,
  turnTile,
} from '../rules/attempt';
import { BOMBS } from '../rules/setup';
import type { Points, Setup } from '../rules/setup';
import {
  coveredNeighbours,
  coverPairs,
  drawRedonePairs,
  drawSwapTargets,
  lastSpentTile,
  spendSpecial,
  swapTiles,
} from '../rules/specials';
import { award, hasNaming, isWon, lastTurnedTile, nextSeat, turnedPair } from '../rules/table';
import type { Table } from '../rules/table';

const PEEK_TIME = 5000;

/** What each name in the chart means. */
export const witchSetup = setup({
  types: {
    context: {} as Table,
    input: {} as GameInput<Setup>,
    events: {} as Move,
    emitted: {} as Cue,
    tags: {} as 'takesFlip' | 'endsTurn',
  },
  actors: { botTurn },
  delays: {
    showUnlike: paced(1500),
    showRight: paced(1200),
    showWrong: paced(1800),
    showSwap: paced(2400),
    showRedo: paced(2000),
    showFizzle: paced(1500),
    // The peek is a reward, so a slow pace lengthens it and a fast pace does not cut it.
    peek: (scope) => Math.max(PEEK_TIME, paced(PEEK_TIME)(scope)),
  },
  guards: {
    isBonus: ({ context }) => lastTurnedTile(context) === 'bonus',
    isBomb: ({ context }) => BOMBS.some((bomb) => bomb === lastTurnedTile(context)),
    isSwap: ({ context }) => lastSpentTile(context) === 'swap',
    isSecondTile: ({ context }) => context.turned.length === 2,
    areTwins: ({ context }) => turnedPair(context) !== undefined,
    areTwinsToKeep: ({ context }) => turnedPair(context) !== undefined && !hasNaming(context),
    isRightName: ({ context, event }) => event.type === 'NAME' && event.name === askedName(context),
    isJudgedRight: ({ event }) => event.type === 'JUDGE' && event.isRight,
    hasCoveredNeighbours: ({ context }) => coveredNeighbours(context).length > 0,
    hasFinishedPairs: ({ context }) => context.finished.length > 0,
    hasPairsLeft: ({ context }) => !isWon(context),
  },
  actions: {
    tell: emit((_, outcome: Outcome) => ({ type: outcome })),
    turnTile: assign(({ context, event }) => {
      assertEvent(event, 'FLIP');
      return turnTile(context, event.square);
    }),
    noteGuess: assign(({ event }) => {
      assertEvent(event, 'NAME');
      return { guess: event.name };
    }),
    noteVerdict: assign(({ context, event }) => {
      assertEvent(event, 'JUDGE');
      return { guess: event.isRight ? askedName(context) : null };
    }),
    adjustScore: assign(({ context, event }) => {
      assertEvent(event, 'ADJUST_SCORE');
      return { ...award(context, event.amount, event.seat), gain: 0 };
    }),
    giveTurn: assign(({ event }) => {
      assertEvent(event, 'GIVE_TURN');
      return { seat: event.seat, gain: 0 };
    }),
    countAttempt: assign({ attempts: ({ context }) => context.attempts + 1 }),
    score: assign(({ context }, reason: keyof Points) =>
      award(context, context.setup.points[reason]),
    ),
    scoreMatch: assign(({ context }) => scoreMatch(context)),
    scoreMismatch: assign(({ context }) => scoreMismatch(context)),
    scoreWrongName: assign(({ context }) => scoreWrongName(context)),
    finishPair: assign(({ context }) => finishPair(context)),
    endAttempt: assign({ turned: [] }),
    passTurn: assign({ seat: ({ context }) => nextSeat(context) }),
    spendSpecial: assign(({ context }) => spendSpecial(context)),
    showNeighbours: assign({ targets: ({ context }) => coveredNeighbours(context) }),
    swapTiles: assign(({ context }) => {
      const [targets, random] = draw(context.random, (chance) => drawSwapTargets(context, chance));
      return { ...swapTiles(context, targets), random };
    }),
    coverPairs: assign(({ context }) => {
      const [pairs, random] = draw(context.random, (chance) => drawRedonePairs(context, chance));
      return { ...coverPairs(context, pairs), random };
    }),
    endEffect: assign({ targets: [] }),
  },
});
