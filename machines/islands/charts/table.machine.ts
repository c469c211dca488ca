import { assertEvent, assign, emit, setup } from 'xstate';
import { draw, paced } from '../../kit';
import type { RandomState } from '../../kit';
import type { Board } from '../rules/board/board';
import { rollDice, totalOf } from '../rules/dice';
import type { Dice } from '../rules/dice';
import { fogHexes, reveal } from '../rules/board/discovery';
import { productionOf } from '../rules/board/production';
import type { Production } from '../rules/board/production';
import { placeHarbourOnTable, placeOnTable, removeFromTable } from '../rules/table-moves';
import type { TableMove } from '../rules/table-moves';

export interface Roll {
  readonly dice: Dice;
  readonly total: number;
  /** As the board stood when the dice were thrown. */
  readonly production: Production;
}

export interface TableInput {
  readonly board: Board;
  readonly random: RandomState;
}

export interface TableContext extends TableInput {
  /** The hexes, already revealed, that the fog is still drifting off. */
  readonly lifting: readonly number[];
  readonly roll: Roll | null;
}

export type TableCue = { type: 'moved'; move: TableMove } | { type: 'diceLanded' };

export const tableMachine = setup({
  types: {
    context: {} as TableContext,
    input: {} as TableInput,
    events: {} as TableMove,
    emitted: {} as TableCue,
  },
  delays: { fogLifts: paced(1100, 0), diceTumble: paced(800, 500) },
  guards: {
    hasFog: ({ context }) => fogHexes(context.board).length > 0,
    isSeven: ({ context }) => context.roll?.total === 7,
  },
  actions: {
    drawFromFogStack: assign(({ context, event }) => {
      assertEvent(event, 'REVEAL');
      return { board: reveal(context.board, event.hex), lifting: [...context.lifting, event.hex] };
    }),
    forgetLiftedFog: assign({ lifting: [] }),
    placePiece: assign(({ context, event }) => {
      assertEvent(event, 'PLACE');
      return { board: placeOnTable(context.board, event) };
    }),
    placeHarbour: assign(({ context, event }) => {
      assertEvent(event, 'PLACE_HARBOUR');
      return { board: placeHarbourOnTable(context.board, event.at) };
    }),
    removePiece: assign(({ context, event }) => {
      assertEvent(event, 'REMOVE');
      return { board: removeFromTable(context.board, event.site, event.at) };
    }),
    moveRobber: assign(({ context, event }) => {
      assertEvent(event, 'MOVE_ROBBER');
      return { board: { ...context.board, robber: event.hex } };
    }),
    movePirate: assign(({ context, event }) => {
      assertEvent(event, 'MOVE_PIRATE');
      return { board: { ...context.board, pirate: event.hex } };
    }),
    sendPirateToFrame: assign(({ context }) => ({ board: { ...context.board, pirate: null } })),
    throwDice: assign(({ context }) => {
      const [dice, random] = draw(context.random, rollDice);
      const total = totalOf(dice);
      return { random, roll: { dice, total, production: productionOf(context.board, total) } };
    }),
    emitMove: emit(({ event }) => ({ type: 'moved' as const, move: event })),
    emitLanding: emit({ type: 'diceLanded' }),
  },
}).createMachine({
  id: 'islands-table',
  description:
    'A board on the table. There are no turns, so fog, pieces and dice run side by side.',
  context: ({ input }) => ({ ...input, lifting: [], roll: null }),
  type: 'parallel',
  states: {
    fog: {
      description: 'A fog hex has no face until it is revealed and takes the top of the stack.',
      initial: 'surveying',
      states: {
        surveying: {
          description: 'Is any fog left?',
          always: [{ guard: 'hasFog', target: 'hanging' }, { target: 'cleared' }],
        },
        hanging: {
          description: 'Any fog hex may be revealed.',
          on: { REVEAL: 'revealing' },
        },
        revealing: {
          description: 'The fog drifts off a new hex. The next one need not wait.',
          entry: ['drawFromFogStack', 'emitMove'],
          on: { REVEAL: { target: 'revealing', reenter: true } },
          after: { fogLifts: { target: 'surveying', actions: 'forgetLiftedFog' } },
        },
        cleared: { description: 'The whole board is charted.' },
      },
    },
    pieces: {
      description: 'Anyone may place or remove a piece, or move the robber or the pirate.',
      on: {
        PLACE: { actions: ['placePiece', 'emitMove'] },
        REMOVE: { actions: ['removePiece', 'emitMove'] },
        MOVE_ROBBER: { actions: ['moveRobber', 'emitMove'] },
        MOVE_PIRATE: { actions: ['movePirate', 'emitMove'] },
        PIRATE_TO_FRAME: { actions: ['sendPirateToFrame', 'emitMove'] },
        PLACE_HARBOUR: { actions: ['placeHarbour', 'emitMove'] },
      },
    },
    dice: {
      description: 'Two dice, and what they produce.',
      initial: 'resting',
      states: {
        resting: {
          description: 'The dice lie still, and may be thrown.',
          initial: 'unthrown',
          on: { ROLL: 'tumbling' },
          states: {
            unthrown: { description: 'Nobody has rolled yet.' },
            producing: { description: 'Hexes with the number glow, and pay their buildings.' },
            seven: { description: 'Nothing produces. It is time to move the robber or pirate.' },
          },
        },
        tumbling: {
          description: 'The result is already drawn, and shows when the dice land.',
          entry: ['throwDice', 'emitMove'],
          exit: 'emitLanding',
          after: {
            diceTumble: [
              { guard: 'isSeven', target: 'resting.seven' },
              { target: 'resting.producing' },
            ],
          },
        },
      },
    },
  },
});
