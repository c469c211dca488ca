import { assertEvent, assign, setup } from 'xstate';
import type { PieceKind } from '../rules/vocabulary';

export interface SelectionContext {
  /** The piece that was chosen on a cost card. */
  readonly piece: PieceKind | null;
  /** The edge of the ship that is lifted. */
  readonly ship: number | null;
}

export type SelectionEvent =
  | { type: 'CHOOSE_PIECE'; piece: PieceKind }
  | { type: 'LIFT_SHIP'; edge: number }
  | { type: 'CHOOSE_SHIP_MOVE' | 'ESCAPE' | 'CLEAR' };

/**
 * What is selected decides which spots are lit. Picking one sends its move, and the selection is
 * cleared once the game has moved on, so a refused move leaves it as it was.
 */
export const selectionMachine = setup({
  types: { context: {} as SelectionContext, events: {} as SelectionEvent },
  guards: {
    isSamePiece: ({ context, event }) =>
      event.type === 'CHOOSE_PIECE' && event.piece === context.piece,
    isSameShip: ({ context, event }) => event.type === 'LIFT_SHIP' && event.edge === context.ship,
  },
  actions: {
    keepPiece: assign(({ event }) => {
      assertEvent(event, 'CHOOSE_PIECE');
      return { piece: event.piece };
    }),
    keepShip: assign(({ event }) => {
      assertEvent(event, 'LIFT_SHIP');
      return { ship: event.edge };
    }),
    forgetPiece: assign({ piece: null }),
    forgetShip: assign({ ship: null }),
    skipPause: () => undefined,
  },
}).createMachine({
  id: 'islands-selection',
  description: 'Choosing a piece and its place, or a ship and where it sails.',
  context: { piece: null, ship: null },
  initial: 'nothing',
  on: {
    CHOOSE_PIECE: '.piece',
    CHOOSE_SHIP_MOVE: '.movingShip',
    ESCAPE: '.nothing',
    CLEAR: '.nothing',
  },
  states: {
    nothing: {
      description: 'Every spot is lit where something can be built.',
      on: { ESCAPE: { actions: 'skipPause' } },
    },
    piece: {
      description: 'Only the spots for one kind of piece are lit.',
      entry: 'keepPiece',
      exit: 'forgetPiece',
      on: { CHOOSE_PIECE: { guard: 'isSamePiece', target: 'nothing' } },
    },
    movingShip: {
      description: 'A move takes two picks: the ship, and then its new edge.',
      initial: 'choosingShip',
      on: { LIFT_SHIP: '.choosingEdge', CHOOSE_SHIP_MOVE: 'nothing' },
      states: {
        choosingShip: { description: 'The ships that can move are ringed.' },
        choosingEdge: {
          description: 'One ship is lifted, and the edges that it can reach are lit.',
          entry: 'keepShip',
          exit: 'forgetShip',
          on: { LIFT_SHIP: { guard: 'isSameShip', target: 'choosingShip' } },
        },
      },
    },
  },
});
