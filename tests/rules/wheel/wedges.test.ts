import { describe, expect, test } from 'vitest';
import { wedgeSchema, wedgesForRound } from '../../../machines/wheel';

describe('the wedges', () => {
  test.each([
    [0, 2500],
    [1, 3500],
    [2, 3500],
    [3, 5000],
    [9, 5000],
  ])('the round with index %i has a top wedge of $%i among the usual ones', (round, top) => {
    const wedges = wedgesForRound(round);
    const cash = wedges.flatMap((wedge) => (wedge.kind === 'cash' ? [wedge.value] : []));

    expect(wedges).toHaveLength(24);
    expect(wedges.filter(({ kind }) => kind === 'bankrupt')).toHaveLength(2);
    expect(wedges.filter(({ kind }) => kind === 'loseTurn')).toHaveLength(1);
    expect(cash.filter((value) => value < 500 || value > 900)).toEqual([top]);
    expect(wedges.map((wedge) => wedgeSchema.parse(wedge))).toEqual(wedges);
  });

  test('a round before the first is refused', () => {
    expect(() => wedgesForRound(-1)).toThrow('no round with the index -1');
  });

  test.each([
    { kind: 'cash' },
    { kind: 'cash', value: 0 },
    { kind: 'cash', value: 1.5 },
    { kind: 'prize' },
  ])('%j is no wedge', (wedge) => expect(wedgeSchema.safeParse(wedge).success).toBe(false));
});
