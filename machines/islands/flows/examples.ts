/* Each flow, with examples of the events that need a payload. */
import type { LoneMachine } from '../../kit';
import { cardsOf } from '../rules/cards';
import { sampleSetup } from '../sample';
import { playDialogMachine } from './dialog.machine';
import { discardMachine } from './discard.machine';
import { hintMachine } from './hint.machine';
import { newGameMachine } from './new-game.machine';
import { offerMachine } from './offer.machine';
import { partyFor } from './party';
import { pickingMachine } from './picking.machine';
import { replyMachine } from './reply.machine';
import { scenariosMachine } from './scenarios.machine';
import { selectionMachine } from './selection.machine';
import { tipsMachine } from './tips.machine';
import { toolMachine } from './tool.machine';

const hint = {
  chance: 0.31,
  move: { type: 'ROLL' },
  later: [],
  advice: 'Roll the dice.',
  reason: 'Nothing is worth doing before the roll.',
};

const { scenario } = sampleSetup;
const world = { islands: 4, size: 6, fog: 20 };
const listing = { listedAs: scenario.id, name: scenario.name, scenario };
const unreadListing = {
  listedAs: 'atoll',
  name: 'atoll.json',
  problem: { file: 'scenarios/atoll.json', causes: ['it is not valid JSON'] },
};

const termsChanges = [
  { type: 'CHANGE_TERMS', side: 'give', resource: 'wood', by: 1 },
  { type: 'CHANGE_TERMS', side: 'take', resource: 'ore', by: 1 },
];

export const FLOW_EXAMPLES: readonly LoneMachine[] = [
  {
    machine: selectionMachine,
    events: [
      ...['road', 'city'].map((piece) => ({ type: 'CHOOSE_PIECE', piece })),
      ...[19, 20].map((edge) => ({ type: 'LIFT_SHIP', edge })),
    ],
  },
  {
    machine: pickingMachine,
    events: ['CLICK', 'TAP', 'ENTER'].flatMap((type) =>
      ['corner-2', 'corner-4'].map((spot) => ({ type, spot })),
    ),
  },
  {
    machine: playDialogMachine,
    input: { due: null },
    events: [
      ...[null, 'cover', 'question', 'results'].map((due) => ({ type: 'GAME_CHANGED', due })),
      { type: 'OTHER_GAME', due: null },
    ],
  },
  {
    machine: offerMachine,
    input: { firstCard: null },
    events: termsChanges,
  },
  {
    machine: replyMachine,
    input: { counter: null },
    events: [
      { type: 'COUNTER', terms: { give: cardsOf('sheep'), take: cardsOf('brick') } },
      ...termsChanges,
    ],
  },
  {
    machine: discardMachine,
    input: { owed: 2 },
    events: [
      ...['ADD', 'PUT_BACK'].flatMap((type) =>
        ['wood', 'ore'].map((resource) => ({ type, resource })),
      ),
      { type: 'HAND_CHANGED', owed: 1 },
    ],
  },
  {
    machine: hintMachine,
    events: [
      { type: 'xstate.done.actor.search', output: { ...hint, others: [hint] } },
      { type: 'MARK', place: 1 },
    ],
  },
  {
    machine: tipsMachine,
    input: { areOn: true, seen: [] },
    events: [['opening'], ['building', 'trading'], []].map((due) => ({ type: 'MOMENT', due })),
  },
  {
    machine: toolMachine,
    events: [
      ...['road', 'city'].map((piece) => ({ type: 'TAKE_PIECE', piece })),
      { type: 'TAKE_COLOUR', colour: 'blue' },
    ],
  },
  {
    machine: scenariosMachine,
    events: [
      { type: 'xstate.done.actor.list', output: [listing] },
      { type: 'xstate.done.actor.list', output: [listing, unreadListing] },
    ],
  },
  {
    machine: newGameMachine,
    input: { scenario, listedAs: null, layout: 'fixed' },
    events: [
      { type: 'CHOOSE_SCENARIO', scenario, listedAs: scenario.id },
      { type: 'CHOOSE_LAYOUT', layout: 'shuffled' },
      { type: 'CHOOSE_SCENARIO', scenario: { ...scenario, generate: world }, listedAs: 'world' },
      { type: 'CHANGE_WORLD', world: { ...world, fog: 40 } },
      { type: 'KEEP_BOARD', keepsBoard: false },
      { type: 'CHOOSE_SEAT_COUNT', count: 2 },
      {
        type: 'CHANGE_PARTY',
        party: { ...partyFor(scenario), seats: [{ name: 'Ann' }, { name: 'Ben' }] },
      },
    ],
  },
];
