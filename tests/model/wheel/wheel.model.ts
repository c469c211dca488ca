/* The show and its four kinds of puzzle. `rulebook/` keeps the account, and `checks/` holds each state to it. */
import { expect } from 'vitest';
import { refusalOf } from '../../../machines/kit';
import { roundIn, wheelGame } from '../../../machines/wheel';
import { defineModel } from '../harness/model';
import bonus from './checks/bonus';
import finalSpin from './checks/final-spin';
import { nameOf } from './checks/parts';
import round from './checks/round';
import show from './checks/show';
import tossUp from './checks/toss-up';
import { after, openShow } from './rulebook/show';
import {
  bonusRounds,
  finalSpins,
  hostedGames,
  rounds,
  tossUpSearches,
  wholeShows,
} from './searches';

const SOME_MOVES = [
  ...[
    'START',
    'CONTINUE',
    'SPIN',
    'BUY_VOWEL',
    'SOLVE',
    'CANCEL',
    'PASS',
    'WAIT',
    'TURN_CELL',
    'TIME_UP',
  ].map((type) => ({ type })),
  ...[...'SYA'].map((letter) => ({ type: 'CALL', letter })),
  { type: 'ANSWER', text: 'a guess' },
  { type: 'BUZZ', seat: 0 },
  { type: 'PICK', place: 2 },
];

/** Whether some seat, or a timer, may make the move. */
function isAllowed(snapshot, move) {
  const views = snapshot.context.setup.seats.map((_, seat) => wheelGame.viewFor(snapshot, seat));
  return (
    views.some((view) => !refusalOf(wheelGame, view, move)) ||
    snapshot.timedMoves.some(({ type }) => type === move.type)
  );
}

export default defineModel({
  name: 'wheel',
  game: wheelGame,
  searches: [...rounds, ...tossUpSearches, ...finalSpins, ...bonusRounds, ...hostedGames],
  playOuts: wholeShows,
  account: {
    open: ({ setup }) => openShow(setup),
    update: ({ expected, step, snapshot }) => after(expected, step, roundIn(snapshot).spin?.to),
  },
  always({ snapshot, expected, legalMoves }) {
    expect(wheelGame.scores(snapshot)).toEqual(expected.totals);
    // The gate lets through what is listed as legal, and nothing else.
    const legal = legalMoves.map(nameOf);
    expect(SOME_MOVES.filter((move) => isAllowed(snapshot, move))).toEqual(
      SOME_MOVES.filter((move) => legal.includes(nameOf(move))),
    );
  },
  states: { ...show, ...round, ...tossUp, ...finalSpin, ...bonus },
});
