import { expect } from 'vitest';
import { islandsGame, tableOf } from '../../../machines/islands';
import { defineModel } from '../harness/model';
import { hexesWhere, isFog } from './account/ground';
import { movesOnTable, openTable, pointsOnTable, tableAfter } from './account/table';
import { playOuts, searches } from './table-paths';

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const hasFog = ({ board }) => hexesWhere(board, isFog).length > 0;

const fogIs =
  (shape) =>
  ({ expected }) =>
    expect({ isLeft: hasFog(expected), isLifting: expected.lifting.length > 0 }).toMatchObject(
      shape,
    );

export default defineModel({
  name: 'table',
  game: islandsGame,
  searches,
  playOuts,
  account: {
    open: ({ setup }) => openTable(setup),
    update: ({ expected, step, snapshot }) =>
      tableAfter(expected, step, tableOf(snapshot).context.roll?.dice),
  },
  always({ snapshot, legalMoves, expected, cues }) {
    const { board, lifting } = expected;
    expect(tableOf(snapshot).context).toMatchObject({ board, lifting });
    expect(sorted(legalMoves)).toEqual(sorted(movesOnTable(expected)));
    expect(cues).toEqual(expected.cues);
  },
  states: {
    'islands.table': ({ snapshot }) => expect(islandsGame.isFinished(snapshot)).toBe(false),

    'islands-table.fog.hanging': fogIs({ isLeft: true, isLifting: false }),
    'islands-table.fog.revealing': fogIs({ isLifting: true }),
    'islands-table.fog.cleared': fogIs({ isLeft: false, isLifting: false }),

    'islands-table.pieces': ({ snapshot, expected }) =>
      expect(islandsGame.scores(snapshot)).toEqual(pointsOnTable(expected)),

    'islands-table.dice.tumbling': ({ expected }) => expect(expected.pauses).toContain('dice'),
    'islands-table.dice.resting': ({ expected }) => expect(expected.pauses).not.toContain('dice'),
    'islands-table.dice.resting.unthrown': ({ expected }) => expect(expected.roll).toBeNull(),
    'islands-table.dice.resting.seven': ({ expected }) => expect(expected.roll.total).toBe(7),
    'islands-table.dice.resting.producing'({ actor, expected: { roll } }) {
      const cards = actor.context.roll.production.claims.flatMap(({ colour, good, count }) =>
        Array(count).fill({ colour, good }),
      );
      expect(roll.total).not.toBe(7);
      expect([actor.context.roll.total, sorted(cards)]).toEqual([roll.total, sorted(roll.cards)]);
    },
  },
});
