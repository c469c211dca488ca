/* The pieces that each state's check is made of. Each compares the real game with the account. */
import { expect } from 'vitest';
import { maskedPuzzle, roundIn, wheelGame } from '../../../../machines/wheel';
import { boardOf, countOf } from '../rulebook/basics';

export const all =
  (...checks) =>
  (seen) =>
    checks.forEach((check) => check(seen));

export const inPhase =
  (phase) =>
  ({ expected }) =>
    expect(phase).toBe(expected.phase);

export const nameOf = ({ type, letter, seat, place }) => letter ?? `${type}${seat ?? place ?? ''}`;

/** Just these moves are legal, named as in `SPIN`, `BUZZ1` or, for a call, `T`. */
export const offers =
  (moves) =>
  ({ legalMoves, expected }) => {
    const names = typeof moves === 'function' ? moves(expected) : moves;
    expect(legalMoves.map(nameOf).sort()).toEqual(names.filter(Boolean).sort());
  };

export const uncalled = (game, letters) => letters.filter((each) => !game.called.includes(each));

/** The game shows something briefly, and nobody may move. */
export const pause = (phase, ...checks) =>
  all(
    inPhase(phase),
    offers([]),
    ({ snapshot }) => expect(snapshot.pause).not.toBeNull(),
    ...checks,
  );

/** The step ends with this cue, for the sounds and the live region. */
export const announces =
  (type, details = () => ({})) =>
  ({ cues, expected }) =>
    expect(cues.at(-1)).toMatchObject({ type, ...details(expected) });

const lastCall = ({ called }) => ({ letter: called.at(-1) });
export const announcesMiss = announces('missed', lastCall);
export const announcesHit = announces('hit', (game) => ({
  ...lastCall(game),
  count: countOf(game, game.called.at(-1)),
}));

/** The game waits for the seat whose turn it is, and for no other. */
export function awaitsPlayer({ snapshot, expected: { seat } }) {
  expect(wheelGame.viewFor(snapshot, null)).toMatchObject({ toMove: [seat], turn: seat });
}

/** Thinking is an invoked actor, and no other waits on a turn. */
export const invokes =
  (count) =>
  ({ actor }) =>
    expect(actor.children).toHaveLength(count);

/** A state that asks the player a question. */
export const question = (phase, moves) =>
  all(inPhase(phase), offers(moves), awaitsPlayer, invokes(1));

/** What is true all through a part of the show. */
export const playing =
  (kind) =>
  ({ snapshot, expected }) => {
    const { seat, money, called } = expected;
    expect(expected.part).toBe(kind);
    expect(roundIn(snapshot)).toMatchObject({ kind, seat, money, called });
  };

export function showsCalledLetters({ snapshot, expected }) {
  expect(maskedPuzzle(roundIn(snapshot))).toBe(boardOf(expected));
}

export function hasOutcome({ snapshot, expected: { winner, banked } }) {
  expect(roundIn(snapshot).outcome).toMatchObject({ winner, banked });
}

export const won = pause(
  'won',
  hasOutcome,
  announces('solved', ({ seat, answer, banked }) => ({ seat, answer, banked })),
);

export const lost = pause('lost', hasOutcome, announces('unsolved'));
