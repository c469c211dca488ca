import { assertEvent, assign, setup } from 'xstate';
import type { Scenario, World } from '../content/scenario';
import { LAYOUTS, whyNotLayout } from '../content/setup';
import type { Layout } from '../content/setup';
import { partyFor, USUAL_GROUP, whyNotSeats, withParty } from './party';
import type { Group, Party } from './party';
import type { ScenarioOption } from './scenarios.machine';

export interface NewGameContext extends ScenarioOption {
  readonly layout: Layout;
  /** Whether a shuffled board is to stay as it lies, where it can. */
  readonly keepsBoard: boolean;
  readonly group: Group;
}

export interface NewGameInput extends ScenarioOption {
  readonly layout: Layout;
  readonly group?: Group;
}

export type NewGameEvent =
  | ({ type: 'CHOOSE_SCENARIO' } & ScenarioOption)
  | { type: 'CHOOSE_LAYOUT'; layout: Layout }
  | { type: 'CHANGE_WORLD'; world: World }
  | { type: 'KEEP_BOARD'; keepsBoard: boolean }
  | { type: 'CHOOSE_SEAT_COUNT'; count: number }
  | { type: 'CHANGE_PARTY'; party: Party }
  | { type: 'FOR_PLAY' | 'FOR_TABLE' | 'START' };

export const layoutsOf = (scenario: Scenario): Layout[] =>
  LAYOUTS.filter((layout) => !whyNotLayout(scenario, layout));

/** It lives as long as its dialog. The lobby's chart then loads what was chosen, asks, and deals. */
export const newGameMachine = setup({
  types: {
    context: {} as NewGameContext,
    input: {} as NewGameInput,
    events: {} as NewGameEvent,
  },
  guards: {
    isMapGenerated: ({ context }) =>
      context.scenario.generate !== undefined && context.layout === 'shuffled',
    areSeatsNamed: ({ context: { scenario, group } }) =>
      whyNotSeats(partyFor(scenario, group).seats) === undefined,
  },
  actions: {
    keepScenario: assign(({ context, event }) => {
      assertEvent(event, 'CHOOSE_SCENARIO');
      const { scenario, listedAs } = event;
      const layouts = layoutsOf(scenario);
      const wanted = scenario.generate ? 'shuffled' : context.layout;
      const layout = layouts.includes(wanted) ? wanted : (layouts[0] ?? 'shuffled');
      return { scenario, listedAs, layout };
    }),
    keepLayout: assign(({ event }) => {
      assertEvent(event, 'CHOOSE_LAYOUT');
      return { layout: event.layout };
    }),
    keepWorld: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_WORLD');
      return { scenario: { ...context.scenario, generate: event.world } };
    }),
    noteKeeping: assign(({ event }) => {
      assertEvent(event, 'KEEP_BOARD');
      return { keepsBoard: event.keepsBoard };
    }),
    keepSeatCount: assign(({ context, event }) => {
      assertEvent(event, 'CHOOSE_SEAT_COUNT');
      return { group: { ...context.group, size: event.count } };
    }),
    keepParty: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_PARTY');
      return { group: withParty(context.group, context.scenario, event.party) };
    }),
    startGame: () => undefined,
    layTable: () => undefined,
  },
}).createMachine({
  id: 'islands-new-game',
  description: 'Setting up a whole game, or a board for the table. Nothing changes until Start.',
  context: ({ input: { scenario, listedAs, layout, group = USUAL_GROUP } }) => ({
    scenario,
    listedAs,
    layout,
    keepsBoard: true,
    group,
  }),
  initial: 'play',
  on: {
    CHOOSE_SCENARIO: { actions: 'keepScenario' },
    CHOOSE_LAYOUT: { actions: 'keepLayout' },
    CHANGE_WORLD: { guard: 'isMapGenerated', actions: 'keepWorld' },
    KEEP_BOARD: { actions: 'noteKeeping' },
  },
  states: {
    play: {
      description: 'A whole game also needs its seats and house rules.',
      on: {
        CHOOSE_SEAT_COUNT: { actions: 'keepSeatCount' },
        CHANGE_PARTY: { actions: 'keepParty' },
        START: { guard: 'areSeatsNamed', actions: 'startGame' },
        FOR_TABLE: 'table',
      },
    },
    table: {
      description: 'A table needs only a board.',
      on: { START: { actions: 'layTable' }, FOR_PLAY: 'play' },
    },
  },
});
