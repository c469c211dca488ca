/* Which dialog is open, and the flows inside those of a turn. */
import { expect } from 'vitest';
import { flowModel } from '../harness/flow-model';
import { defineModel } from '../harness/model';
import { inChart } from '../harness/screen';
import { expectToTake } from '../harness/side-chart';
import { dialogGame, discardGame, offerGame, replyGame } from './flow-charts';

const OPENED_BY = {
  TRADE: 'trade',
  MONOPOLY: 'monopoly',
  RESULTS: 'results',
  NEW_GAME: 'new game',
};

/** `own` is a dialog that the player opened. It lies over the one that is `due`. */
function dialogsAfter(before, { type, due }) {
  switch (type) {
    case 'GAME_CHANGED':
      return { due, own: before.own === 'new game' ? before.own : null, isFolded: false };
    case 'OTHER_GAME':
      return { due, own: null, isFolded: false };
    case 'SEE_BOARD':
    case 'BACK':
      return { ...before, isFolded: type === 'SEE_BOARD' };
    case 'CLOSE':
      return { due: before.own === 'new game' ? before.due : null, own: null, isFolded: false };
    default:
      return { ...before, own: OPENED_BY[type], isFolded: false };
  }
}

const showing =
  (dialog, kinds, canFold = false) =>
  ({ expected: { own, due, isFolded }, legalMoves }) => {
    expect(own ?? due).toBe(dialog);
    const folding = canFold ? [isFolded ? 'BACK' : 'SEE_BOARD'] : [];
    expectToTake(legalMoves, ['GAME_CHANGED', 'OTHER_GAME', 'NEW_GAME', ...kinds, ...folding]);
  };

const dialog = defineModel({
  name: dialogGame.id,
  game: dialogGame,
  searches: [{ name: 'no dialog', setup: null, differBy: ({ context }) => context }],
  playOuts: [{ name: 'no dialog', setup: null, mostSteps: 300 }],
  account: {
    open: () => ({ due: null, own: null, isFolded: false }),
    update: ({ expected, step }) => dialogsAfter(expected, step),
  },
  states: inChart(dialogGame.id, {
    none: showing(null, ['TRADE', 'MONOPOLY', 'RESULTS']),
    cover: showing('cover', []),
    'docked.subject.question': showing('question', [], true),
    'docked.subject.trade': showing('trade', ['CLOSE'], true),
    'docked.subject.monopoly': showing('monopoly', ['CLOSE'], true),
    'docked.size.full': ({ expected }) => expect(expected.isFolded).toBe(false),
    'docked.size.folded': ({ expected }) => expect(expected.isFolded).toBe(true),
    results: showing('results', ['CLOSE']),
    newGame: showing('new game', ['CLOSE']),
  }),
});

const NONE = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0 };
const changed = (cards, resource, by) => ({ ...cards, [resource]: cards[resource] + by });
const withChange = (terms, { side, resource, by }) =>
  terms && side && { ...terms, [side]: changed(terms[side], resource, by) };

const sizeOf = (cards) => Object.values(cards).reduce((sum, count) => sum + count);
const sidesIn = ({ give, take }) => [give, take].filter((cards) => sizeOf(cards) > 0).length;
const composing = (terms) => terms && { doing: `${sidesIn(terms)} sides`, context: { terms } };

// Terms can grow for ever, so a search does not tell them apart.
const offer = (firstCard) =>
  flowModel(
    offerGame(firstCard),
    composing({ give: firstCard ? changed(NONE, firstCard, 1) : NONE, take: NONE }),
    (step, { context: { terms } }) => ({
      CHANGE_TERMS: composing(withChange(terms, step)),
      SUBMIT: { cues: [{ type: sidesIn(terms) === 2 ? 'makeOffer' : 'makeOpenOffer', ...terms }] },
      USE_BANK: { cues: [{ type: 'tradeWithBank', ...terms }] },
    }),
    {
      empty: ['0 sides', ['CHANGE_TERMS']],
      open: ['1 sides', ['CHANGE_TERMS', 'SUBMIT']],
      complete: ['2 sides', ['CHANGE_TERMS', 'SUBMIT', 'USE_BANK']],
    },
    { differBy: () => null },
  );

const READING = { doing: 'reading', context: { counter: null } };
const ANSWERS = ['SUBMIT', 'DECLINE', 'DECLINE_FOR_TURN'];
const reply = (open) =>
  flowModel(
    replyGame(open),
    open ? { doing: 'naming', context: { counter: open } } : READING,
    (step, { context: { counter } }) => ({
      COUNTER: { doing: 'countering', context: { counter: step.terms } },
      CHANGE_TERMS: { context: { counter: withChange(counter, step) } },
      SUBMIT: { cues: [counter ? { type: 'sendCounter', ...counter } : { type: 'accept' }] },
      DECLINE: { cues: [{ type: 'decline' }] },
      DECLINE_FOR_TURN: { cues: [{ type: 'declineForTurn' }] },
      CANCEL: READING,
    }),
    {
      reading: ['reading', [...ANSWERS, 'COUNTER']],
      countering: ['countering', [...ANSWERS, 'CHANGE_TERMS', 'CANCEL']],
      naming: ['naming', [...ANSWERS, 'CHANGE_TERMS']],
    },
    { differBy: () => null },
  );

const holdingOut = (owed, chosen) => ({
  doing: sizeOf(chosen) < owed ? 'choosing' : 'ready',
  context: { owed, chosen },
});
const discard = flowModel(
  discardGame(2),
  holdingOut(2, NONE),
  ({ resource = 'ore', owed }, { context }) => ({
    ADD: holdingOut(context.owed, changed(context.chosen, resource, 1)),
    PUT_BACK: holdingOut(context.owed, changed(context.chosen, resource, -1)),
    HAND_CHANGED: holdingOut(owed, NONE),
    SUBMIT: { cues: [{ type: 'discard', chosen: context.chosen }] },
  }),
  {
    choosing: [
      'choosing',
      ({ context }) => ['ADD', 'HAND_CHANGED', ...(sizeOf(context.chosen) > 0 ? ['PUT_BACK'] : [])],
    ],
    complete: ['ready', ['SUBMIT', 'PUT_BACK', 'HAND_CHANGED']],
  },
);

export default [
  dialog,
  offer(null),
  offer('wood'),
  reply(null),
  reply({ give: changed(NONE, 'sheep', 1), take: NONE }),
  discard,
];
