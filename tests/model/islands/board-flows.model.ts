/* The flows that decide what a press on the board does. */
import { flowModel } from '../harness/flow-model';
import { pickingGame, selectionGame, toolGame } from './flow-charts';

const EMPTY_HANDED = { doing: 'looking', context: { piece: null, ship: null } };
const LOOKING_FOR_SHIP = { ...EMPTY_HANDED, doing: 'looking for a ship' };
const SELECTING = ['CHOOSE_PIECE', 'CHOOSE_SHIP_MOVE', 'ESCAPE', 'CLEAR'];

// A second press on what is selected puts it down.
const selection = flowModel(
  selectionGame,
  EMPTY_HANDED,
  ({ piece, edge }, { doing, context }) => ({
    CHOOSE_PIECE:
      piece === context.piece ? EMPTY_HANDED : { doing: 'placing', context: { piece, ship: null } },
    CHOOSE_SHIP_MOVE: ['looking', 'placing'].includes(doing) ? LOOKING_FOR_SHIP : EMPTY_HANDED,
    LIFT_SHIP:
      edge === context.ship
        ? LOOKING_FOR_SHIP
        : { doing: 'sailing', context: { piece: null, ship: edge } },
    ESCAPE: doing === 'looking' ? { cues: [{ type: 'skipPause' }] } : EMPTY_HANDED,
    CLEAR: EMPTY_HANDED,
  }),
  {
    nothing: ['looking', SELECTING],
    piece: ['placing', SELECTING],
    'movingShip.choosingShip': ['looking for a ship', [...SELECTING, 'LIFT_SHIP']],
    'movingShip.choosingEdge': ['sailing', [...SELECTING, 'LIFT_SHIP']],
  },
);

const POINTING = { doing: 'pointing', context: { tapped: null } };
const STEERING = { ...POINTING, doing: 'steering' };
const PRESSES = ['CLICK', 'TAP', 'ENTER', 'SHOW_CURSOR'];

// A spot is picked only once its player has seen its preview.
const picking = flowModel(
  pickingGame,
  POINTING,
  ({ spot }, { doing, context }) => {
    const cues = [{ type: 'pick', spot }];
    return {
      CLICK: { ...POINTING, cues },
      TAP:
        spot === context.tapped
          ? { ...POINTING, cues }
          : { doing: 'considering', context: { tapped: spot } },
      ENTER: doing === 'steering' ? { cues } : STEERING,
      SHOW_CURSOR: STEERING,
      HIDE_CURSOR: POINTING,
      SPOTS_CHANGED: POINTING,
      MISS: POINTING,
    };
  },
  {
    pointing: ['pointing', PRESSES],
    previewing: ['considering', [...PRESSES, 'SPOTS_CHANGED', 'MISS']],
    cursor: ['steering', [...PRESSES, 'HIDE_CURSOR']],
  },
);

const FRESH_TABLE = { doing: 'exploring', context: { piece: 'road', colour: 'red' } };
const TOOLS = [
  'EXPLORE',
  'TAKE_PIECE',
  'TAKE_ROBBER',
  'TAKE_PIRATE',
  'REMOVE',
  'TAKE_COLOUR',
  'OTHER_GAME',
];

const tool = flowModel(
  toolGame,
  FRESH_TABLE,
  ({ piece, colour }, { context }) => ({
    EXPLORE: { doing: 'exploring' },
    TAKE_PIECE: { doing: 'placing', context: { ...context, piece } },
    TAKE_ROBBER: { doing: 'moving the robber' },
    TAKE_PIRATE: { doing: 'moving the pirate' },
    REMOVE: { doing: 'removing' },
    TAKE_COLOUR: { context: { ...context, colour } },
    OTHER_GAME: FRESH_TABLE,
  }),
  {
    explore: ['exploring', TOOLS],
    piece: ['placing', TOOLS],
    robber: ['moving the robber', TOOLS],
    pirate: ['moving the pirate', TOOLS],
    remove: ['removing', TOOLS],
  },
);

export default [selection, picking, tool];
