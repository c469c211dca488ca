import { actorsIn, allLegalMoves, createMatch, stateName } from '../../../machines/kit';
import { describe, expect, it } from 'vitest';
import { machinesOf } from '../../../machines/chart';
import { openingOf } from '../../../machines/inspector';
import { example as islands } from '../../../machines/islands/example';
import { example as shell } from '../../../machines/shell';
import type { Example } from '../../../machines/kit';
import { EXAMPLES } from '../../../tools/cli/examples';

const machines = EXAMPLES.flatMap((example) =>
  machinesOf(example).map(({ id }) => ({ id, example })),
);

function open(example: Example, id: string) {
  const { game, record } = openingOf(example, id);
  const match = createMatch(game, record);
  return { match, legalMoves: () => allLegalMoves(game, match.snapshot()) };
}

describe('a machine run alone', () => {
  it.each(machines)('$id starts, and takes the moves that it lists', ({ id, example }) => {
    const { match, legalMoves } = open(example, id);
    expect(actorsIn(match.snapshot()).map(({ chart }) => chart)).toContain(id);
    const before = match.record().moves.length;
    for (let step = 0; step < 20; step += 1) {
      const moves = legalMoves();
      // A room and a connection always have a timer running, so the first move does not wait.
      if (match.snapshot().pause && (step > 0 || moves.length === 0)) {
        match.skipPause();
      } else if (moves.length > 0) {
        expect(match.send(moves[step % moves.length], 'inspector')).toEqual({ accepted: true });
      }
    }
    expect(match.record().moves.length).toBeGreaterThan(before);
  });

  it('lets the visitor say how an invoked actor ends', () => {
    const { match, legalMoves } = open(shell, 'lobby');
    const types = ['NEW_GAME', 'xstate.error.actor.load', 'RETRY', 'xstate.done.actor.load'];
    const visited = types.map((type) => {
      match.send(legalMoves().find((move) => move.type === type));
      return stateName(match.snapshot());
    });
    expect(visited).toEqual(['loading', 'failed', 'loading', 'confirming']);
  });

  it('lists no event that a guard would turn away', () => {
    const { match, legalMoves } = open(islands, 'islands-discard');
    const takenBack = () => legalMoves().filter(({ type }) => type === 'PUT_BACK');
    expect(takenBack()).toEqual([]);
    match.send({ type: 'ADD', resource: 'ore' });
    expect(takenBack()).toEqual([{ type: 'PUT_BACK', resource: 'ore' }]);
  });

  it('refuses an event without its payload', () => {
    const { match } = open(shell, 'match');
    expect(match.send({ type: 'REWIND' })).toEqual({
      accepted: false,
      refusal: { code: 'missingField', type: 'REWIND', field: 'entry', kind: 'a number' },
    });
  });

  it('names a machine that is not there', () => {
    expect(() => openingOf(shell, 'nope')).toThrow('no machine called "nope"');
  });
});
