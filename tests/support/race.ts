// A small game that uses every part of the kit: chance, a child machine, a pause, a bot, a deadline.
import { assign, emit, setup } from 'xstate';
import * as z from 'zod/mini';
import { botTurn, draw, isIn, paced, seedState, timedMove, viewBasics } from '../../machines/kit';
import type { Game } from '../../machines/kit';

const turnMachine = setup({
  actors: { botTurn, timedMove },
  delays: { showDie: paced(1000, 100) },
  guards: { isBot: ({ context }) => context.seat === 1 },
  actions: {
    rollDie: assign(({ context }) => {
      const [die, random] = draw(context.random, (chance) => chance.int(1, 6));
      return { die, random };
    }),
    tellDie: emit(({ context }) => ({ type: 'rolled', die: context.die })),
    explode: () => {
      throw new Error('boom');
    },
  },
}).createMachine({
  id: 'turn',
  context: ({ input }) => ({ ...input, die: 0 }),
  initial: 'choosing',
  states: {
    choosing: {
      initial: 'who',
      states: {
        who: { always: [{ guard: 'isBot', target: 'bot' }, { target: 'human' }] },
        human: {
          invoke: { src: 'timedMove', input: { move: { type: 'TIME_UP' }, delay: 5000 } },
        },
        bot: {
          invoke: {
            src: 'botTurn',
            input: {
              seat: 1,
              bot: 'racer',
              view: {},
              moves: [{ type: 'ROLL' }, { type: 'PASS' }],
              fallback: { type: 'PASS' },
              pause: 500,
            },
          },
        },
      },
      on: {
        ROLL: { target: 'showing', actions: ['rollDie', 'tellDie'] },
        PASS: 'done',
        TIME_UP: 'done',
        EXPLODE: { actions: 'explode' },
      },
    },
    showing: { after: { showDie: 'done' } },
    done: { type: 'final' },
  },
  output: ({ context }) => context,
});

const raceMachine = setup({
  actors: { turn: turnMachine },
  guards: { isOver: ({ context }) => Math.max(...context.places) >= context.goal },
  actions: {
    advance: assign(({ context, event: { output } }) => ({
      places: context.places.with(context.seat, context.places[context.seat] + output.die),
      seat: 1 - context.seat,
      random: output.random,
    })),
  },
}).createMachine({
  id: 'race',
  context: ({ input }) => ({
    goal: input.setup.goal,
    places: [0, 0],
    seat: 0,
    random: seedState(input.seed),
  }),
  initial: 'turn',
  states: {
    turn: {
      invoke: {
        id: 'turn',
        src: 'turn',
        input: ({ context }) => ({ seat: context.seat, random: context.random }),
        onDone: { target: 'judging', actions: 'advance' },
      },
    },
    judging: { always: [{ guard: 'isOver', target: 'over' }, { target: 'turn' }] },
    over: {},
  },
});

export const race: Game = {
  id: 'race',
  machine: raceMachine,
  setupSchema: z.object({ goal: z.int() }),
  moveSchema: z.object({ type: z.enum(['ROLL', 'PASS', 'TIME_UP', 'EXPLODE']) }),
  secrets: ['random'],
  viewFor(snapshot, seat) {
    const turn = snapshot.context.seat;
    const toMove = snapshot.pause || isIn(snapshot, raceMachine, 'over') ? [] : [turn];
    return {
      ...viewBasics(snapshot, seat),
      seats: [{ name: 'Hare' }, { name: 'Tortoise', bot: 'racer' }],
      toMove,
      turn,
      hasHiddenHands: false,
      places: snapshot.context.places,
      moves: toMove.includes(seat) ? [{ type: 'ROLL' }, { type: 'PASS' }] : [],
    };
  },
  cueFor: (cue) => cue,
  whyRefused: (_view, move) => (move.type === 'TIME_UP' ? { code: 'timersMove' } : undefined),
  describeRefusal: () => 'Only the timer makes that move.',
  isFinished: (snapshot) => isIn(snapshot, raceMachine, 'over'),
  scores: (snapshot) => snapshot.context.places,
  canUndo: (_snapshot, last) => last.move.type === 'PASS',
};
