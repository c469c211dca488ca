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

const { targetScore, ...HOUSE_RULES } = HOUSE;
const boardFields = ({ scenario, layout }) => [
  'CHOOSE_SCENARIO',
  'CHOOSE_LAYOUT',
  'KEEP_BOARD',
  ...(scenario.generate && layout === 'shuffled' ? ['CHANGE_WORLD'] : []),
];
const canStart = ({ seats }) => seats.length === 1 || seats[1].name === 'Ben';

/** The cove seats three. A score that is not the scenario's own is noted with its id. */
function seated({ scenario, group: { size } }, { seats }) {
  const target = { scenarioId: scenario.id, points: targetScore };
  return {
    seats,
    size,
    house: HOUSE_RULES,
    ...(scenario.targetScore !== targetScore && { target }),
  };
}

const newGame = flowModel(
  newGameGame,
  {
    doing: 'seating players',
    context: {
      scenario: coveTable.scenario,
      listedAs: null,
      layout: 'fixed',
      keepsBoard: true,
      group: { seats: [{ name: 'Red' }], size: 4, house: HOUSE_RULES },
    },
  },
  ({ scenario, listedAs, layout, keepsBoard, count, world, party }, { doing, context }) => ({
    CHOOSE_SCENARIO: {
      context: {
        ...context,
        scenario,
        listedAs,
        ...(scenario?.generate && { layout: 'shuffled' }),
      },
    },
    CHANGE_WORLD: { context: { ...context, scenario: { ...context.scenario, generate: world } } },
    CHOOSE_LAYOUT: { context: { ...context, layout } },
    KEEP_BOARD: { context: { ...context, keepsBoard } },
    CHOOSE_SEAT_COUNT: { context: { ...context, group: { ...context.group, size: count } } },
    CHANGE_PARTY: party && { context: { ...context, group: seated(context, party) } },
    FOR_TABLE: { doing: 'laying a table' },
    FOR_PLAY: { doing: 'seating players' },
    START: { cues: [{ type: doing === 'laying a table' ? 'layTable' : 'startGame' }] },
  }),
  {
    play: [
      'seating players',
      ({ context }) => [
        ...boardFields(context),
        'CHOOSE_SEAT_COUNT',
        'CHANGE_PARTY',
        'FOR_TABLE',
        ...(canStart(context.group) ? ['START'] : []),
      ],
    ],
    table: ['laying a table', ({ context }) => [...boardFields(context), 'START', 'FOR_PLAY']],
  },
  { differBy: ({ context }) => [context.group.seats, context.scenario.generate] },
);

export default [scenarios, newGame];
