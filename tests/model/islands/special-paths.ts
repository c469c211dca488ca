import { dealPlay, playOf, questionIn, tableOf } from '../../../machines/islands';
import { setupOf } from '../../rules/islands/boards';
import { build, cove, coveTable, OPENING } from './cove';

/** Red's opening ship lies on this edge, so the first turn begins with the gift. */
export const GIFT_EDGE = 19;

const scenarioWith = (gift) => ({
  ...coveTable.scenario,
  rules: { gifts: [{ hex: [0, -1], edge: 'n', gift }] },
});

export const giftSearches = ['point', 'card', 'ore'].map((gift) => ({
  name: `a gift of ${gift} under Red's first ship`,
  setup: cove({ scenario: scenarioWith(gift), deck: ['monopoly', 'knight'] }),
  lead: [...OPENING.slice(0, -2), build('settlement', 8)],
  moves: (_, legal) => legal.filter(({ type }, place) => type === 'PLACE_HARBOUR' || place === 0),
  stopWhen: (snapshot) => questionIn(snapshot) === 'roll',
}));

export const fiveSeats = {
  name: 'five seats, who only roll and end their turns',
  setup: dealPlay(
    setupOf('base-6p'),
    { seats: ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name })), house: { calmRounds: 1 } },
    1,
  ),
  moves: (_, legal) => legal.slice(0, 1),
  differBy: (snapshot) => playOf(snapshot).log.length,
  stopWhen: (snapshot) => playOf(snapshot).pointsByTurn.length > 4,
};

export const giftOnTable = {
  name: 'a harbour for a ship on the table',
  setup: { ...coveTable, scenario: scenarioWith('ore') },
  lead: [
    { type: 'PLACE', kind: 'settlement', colour: 'red', at: 8 },
    { type: 'PLACE', kind: 'ship', colour: 'red', at: GIFT_EDGE },
  ],
  moves: (_, legal) => legal.filter(({ type }) => type === 'PLACE_HARBOUR'),
  differBy: (snapshot) => tableOf(snapshot).context.board.harbours,
};
