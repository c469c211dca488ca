/* The flows on the way to a new game. */
import { flowModel } from '../harness/flow-model';
import { coveTable } from './cove';
import { HOUSE, newGameGame, scenariosGame } from './flow-charts';

const scenarios = flowModel(
  scenariosGame,
  { doing: 'waiting', context: { listings: [], problem: null } },
  ({ output = [], error }, { context }) => ({
    'done list': {
      doing: output.every(({ scenario }) => scenario) ? 'choosing' : 'choosing among some',
      context: { listings: output, problem: null },
    },
    'error list': {
      doing: 'reading why not',
      context: { ...context, problem: { file: null, causes: [error] } },
    },
    FILES_CHANGED: { doing: 'waiting', context: { ...context, problem: null } },
    RETRY: { doing: 'waiting', context: { ...context, problem: null } },
  }),
  {
    loading: ['waiting', ['done list', 'error list', 'FILES_CHANGED']],
    listed: ['choosing', ['FILES_CHANGED']],
    incomplete: ['choosing among some', ['RETRY', 'FILES_CHANGED']],
    failed: ['reading why not', ['RETRY', 'FILES_CHANGED']],
  },
);

const AGAINST_BOTS = [
  { name: 'Red' },
  { name: 'Blue', bot: 'normal' },
  { name: 'White', bot: 'normal' },
];
const BOARD_FIELDS = ['CHOOSE_SCENARIO', 'CHOOSE_LAYOUT', 'KEEP_BOARD'];
const canStart = ({ seats }) => ['Blue', 'Ben'].includes(seats[1].name);

const newGame = flowModel(
  newGameGame,
  {
    doing: 'seating players',
    context: {
      scenario: coveTable.scenario,
      listedAs: null,
      layout: 'fixed',
      keepsBoard: true,
      party: { seats: AGAINST_BOTS, house: HOUSE },
    },
  },
  ({ scenario, listedAs, layout, keepsBoard, party }, { doing, context }) => ({
    // The group stays, and plays to the new scenario's score.
    CHOOSE_SCENARIO: {
      context: {
        ...context,
        scenario,
        listedAs,
        party: { seats: context.party.seats, house: { ...HOUSE, targetScore: 12 } },
      },
    },
    CHOOSE_LAYOUT: { context: { ...context, layout } },
    KEEP_BOARD: { context: { ...context, keepsBoard } },
    CHANGE_PARTY: { context: { ...context, party } },
    FOR_TABLE: { doing: 'laying a table' },
    FOR_PLAY: { doing: 'seating players' },
    START: { cues: [{ type: doing === 'laying a table' ? 'layTable' : 'startGame' }] },
  }),
  {
    play: [
      'seating players',
      ({ context }) => [
        ...BOARD_FIELDS,
        'CHANGE_PARTY',
        'FOR_TABLE',
        ...(canStart(context.party) ? ['START'] : []),
      ],
    ],
    table: ['laying a table', [...BOARD_FIELDS, 'START', 'FOR_PLAY']],
  },
  { differBy: ({ context }) => context.party },
);

export default [scenarios, newGame];
