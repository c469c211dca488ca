import { describe, expect, it } from 'vitest';
import {
  actorsIn,
  createMatch,
  kitExhibit,
  machinesOf,
  openingOf,
  stateName,
} from '../../../machines/kit';
import type { Exhibit } from '../../../machines/kit';

const exhibits = Object.values(
  import.meta.glob<Exhibit>(['../../../machines/*/exhibit.ts', '!**/kit/*'], {
    eager: true,
    import: 'exhibit',
  }),
);
const machines = [...exhibits, kitExhibit()].flatMap((exhibit) =>
  machinesOf(exhibit).map(({ id }) => ({ id, exhibit })),
);

function open(exhibit: Exhibit, id: string) {
  const { game, record } = openingOf(exhibit, id);
  const match = createMatch(game, record);
  return { match, legalMoves: () => game.legalMoves(match.picture()) };
}

describe('a machine run alone', () => {
  it.each(machines)('$id starts, and takes the moves that it lists', ({ id, exhibit }) => {
    const { match, legalMoves } = open(exhibit, id);
    expect(actorsIn(match.picture()).map(({ chart }) => chart)).toContain(id);
    const before = match.record().moves.length;
    for (let step = 0; step < 20; step += 1) {
      const moves = legalMoves();
      if (match.picture().pause) {
        match.skipPause();
      } else if (moves.length > 0) {
        expect(match.send(moves[step % moves.length], 'inspector')).toEqual({ accepted: true });
      }
    }
    expect(match.record().moves.length).toBeGreaterThan(before);
  });

  it('lets the visitor say how an invoked actor ends', () => {
    const { match, legalMoves } = open(kitExhibit(), 'lobby');
    const visited = ['xstate.error.actor.load', 'RETRY', 'xstate.done.actor.load'].map((type) => {
      match.send(legalMoves().find((move) => move.type === type));
      return stateName(match.picture());
    });
    expect(visited).toEqual(['failed', 'loading', 'dealing']);
  });

  it('lists no event that a guard would turn away', () => {
    const { match, legalMoves } = open(kitExhibit(), 'lobby');
    match.send({ type: 'xstate.error.actor.load', error: 'Gone' });
    expect(legalMoves().map(({ type }) => type)).toEqual([
      'NEW_GAME',
      'OPEN',
      'OVERTAKEN',
      'RETRY',
    ]);
  });

  it('refuses an event without its payload', () => {
    const { match } = open(kitExhibit(), 'match');
    expect(match.send({ type: 'REWIND' })).toEqual({
      accepted: false,
      reason: 'REWIND needs "moment".',
    });
  });

  it('names a machine that is not there', () => {
    expect(() => openingOf(kitExhibit(), 'nope')).toThrow('no machine called "nope"');
  });
});
