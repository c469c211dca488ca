/* The moves that the searches try, and short names for the steps of a `lead`. */
import { roundIn, wheelGame } from '../../../machines/wheel';
import { WAIT } from '../harness/model';
import { deskMoves } from '../harness/paths';
import { lettersOf } from './rulebook/basics';

export const START = { type: 'START' };
export const CONTINUE = { type: 'CONTINUE' };
export const SPIN = [{ type: 'SPIN' }, WAIT, WAIT];
export const miss = (letter) => [{ type: 'CALL', letter }, WAIT];
export const hit = (letter) => [{ type: 'CALL', letter }, WAIT, WAIT];
export const solve = (text) => [{ type: 'SOLVE' }, { type: 'ANSWER', text }, WAIT];
export const buzzIn = (seat, text) => [
  WAIT,
  { type: 'BUZZ', seat },
  { type: 'ANSWER', text },
  WAIT,
];

/** The game lists one answer, the board as it stands. This makes a right one and a wrong one of it. */
function answersFor(snapshot, board) {
  const right = lettersOf(roundIn(snapshot).puzzle.answer).join('').toLowerCase();
  return [right, board.replaceAll('_', 'Q')].map((text) => ({ type: 'ANSWER', text }));
}

/** Of the legal moves, calls only these letters, and makes no move of the kinds in `without`. */
export function trying(letters, { without = [] } = {}) {
  return (snapshot, legal) =>
    legal
      .filter(({ type, letter }) => (letter ? letters.includes(letter) : !without.includes(type)))
      .flatMap((move) => (move.type === 'ANSWER' ? answersFor(snapshot, move.text) : move));
}

/** Adds what the host's desk can do, but for the kinds in `without`. */
export const withDesk =
  (moves, { without = [] } = {}) =>
  (snapshot, legal) => [
    ...moves(snapshot, legal),
    ...deskMoves(wheelGame, snapshot).filter(({ type }) => !without.includes(type)),
  ];

/** For `differBy`: these facts of the puzzle in play. */
export const byFacts =
  (...names) =>
  (snapshot) =>
    names.map((name) => roundIn(snapshot)[name]);

export const byWinners = (snapshot) => [
  roundIn(snapshot).seat,
  snapshot.context.outcomes.map(({ winner }) => winner),
];

/** For `stopWhen`. */
export const showIsIn =
  (...states) =>
  ({ value }) =>
    states.includes(value);
