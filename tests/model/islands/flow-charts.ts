/* The screen's charts, each dressed as a game. */
import { loneGame } from '../../../machines/inspector';
import {
  cardsOf,
  playDialogMachine,
  discardMachine,
  newGameMachine,
  offerMachine,
  pickingMachine,
  replyMachine,
  scenariosMachine,
  selectionMachine,
  tipsMachine,
  toolMachine,
} from '../../../machines/islands';
import { done, emitting } from '../harness/side-chart';
import { coveTable } from './cove';

const nothing = () => ({});

export const selectionGame = loneGame({
  machine: emitting(selectionMachine, { skipPause: nothing }),
  events: [
    ...['road', 'ship'].map((piece) => ({ type: 'CHOOSE_PIECE', piece })),
    ...[19, 20].map((edge) => ({ type: 'LIFT_SHIP', edge })),
  ],
});

export const pickingGame = loneGame({
  machine: emitting(pickingMachine, { pick: (_, spot) => ({ spot }) }),
  events: ['TAP', 'CLICK', 'ENTER'].flatMap((type) =>
    ['one', 'another'].map((spot) => ({ type, spot })),
  ),
});

export const dialogGame = loneGame({
  machine: playDialogMachine,
  input: { due: null },
  events: ['GAME_CHANGED', 'OTHER_GAME'].flatMap((type) =>
    [null, 'cover', 'question', 'results'].map((due) => ({ type, due })),
  ),
});

const TERMS_CHANGES = [
  { type: 'CHANGE_TERMS', side: 'give', resource: 'wood', by: 1 },
  { type: 'CHANGE_TERMS', side: 'take', resource: 'ore', by: 1 },
  { type: 'CHANGE_TERMS', side: 'give', resource: 'wood', by: -1 },
];

export const offerGame = (firstCard: string | null) =>
  loneGame({
    machine: emitting(offerMachine, {
      tradeWithBank: ({ terms }) => terms,
      makeOffer: ({ terms }) => terms,
      makeOpenOffer: ({ terms }) => terms,
    }),
    input: { firstCard },
    events: TERMS_CHANGES,
  });

/** `counter` is the open offer that is being answered, if it is one. */
export const replyGame = (counter: object | null) =>
  loneGame({
    machine: emitting(replyMachine, {
      accept: nothing,
      decline: nothing,
      declineForTurn: nothing,
      sendCounter: ({ counter }) => counter,
    }),
    input: { counter },
    events: [
      { type: 'COUNTER', terms: { give: cardsOf('wood'), take: cardsOf('brick') } },
      ...TERMS_CHANGES,
    ],
  });

export const discardGame = (owed: number) =>
  loneGame({
    machine: emitting(discardMachine, { discard: ({ chosen }) => ({ chosen }) }),
    input: { owed },
    events: [
      ...['ADD', 'PUT_BACK'].flatMap((type) =>
        ['ore', 'wheat'].map((resource) => ({ type, resource })),
      ),
      { type: 'HAND_CHANGED', owed: 1 },
    ],
  });

export const tipsGame = loneGame({
  machine: emitting(tipsMachine, { remember: ({ areOn, seen }) => ({ areOn, seen }) }),
  input: { areOn: true, seen: [] },
  events: [['roll'], ['building', 'roll'], []].map((due) => ({ type: 'MOMENT', due })),
});

export const toolGame = loneGame({
  machine: toolMachine,
  events: [
    ...['city', 'road'].map((piece) => ({ type: 'TAKE_PIECE', piece })),
    { type: 'TAKE_COLOUR', colour: 'blue' },
  ],
});

const COVE = { listedAs: 'cove', name: 'The Cove', scenario: coveTable.scenario };
const UNREAD = { listedAs: 'atoll', name: 'atoll.json', problem: { causes: ['it is cut short'] } };

export const scenariosGame = loneGame({
  machine: scenariosMachine,
  events: [done('list', [COVE]), done('list', [COVE, UNREAD])],
});

export const HOUSE = { targetScore: 10, discardLimit: 7, friendlyRobber: false };

const WORLD = { islands: 4, size: 6, fog: 20 };

export const newGameGame = loneGame({
  machine: emitting(newGameMachine, { startGame: nothing, layTable: nothing }),
  input: { scenario: COVE.scenario, listedAs: null, layout: 'fixed' },
  events: [
    { type: 'CHOOSE_SCENARIO', scenario: { ...COVE.scenario, targetScore: 12 }, listedAs: 'long' },
    { type: 'CHOOSE_SCENARIO', scenario: { ...COVE.scenario, generate: WORLD }, listedAs: 'world' },
    { type: 'CHANGE_WORLD', world: { ...WORLD, fog: 40 } },
    { type: 'CHOOSE_LAYOUT', layout: 'shuffled' },
    { type: 'KEEP_BOARD', keepsBoard: false },
    { type: 'CHOOSE_SEAT_COUNT', count: 2 },
    ...['Ben', ' ann', ''].map((name) => ({
      type: 'CHANGE_PARTY',
      party: { seats: [{ name: 'Ann' }, { name }, { name: 'Cy' }], house: HOUSE },
    })),
  ],
});
