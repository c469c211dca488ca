import { expect, it } from 'vitest';
import { runModelTest } from '../../../machines/lesson';

it('the witch’s chart agrees with the lesson’s model', () => {
  const { pathCount, failure } = runModelTest(null);
  expect(failure).toBeNull();
  expect(pathCount).toBeGreaterThan(100);
});

it.each([
  ['areTwins', 2, 'identify.asking', 'match.unlike'],
  ['isRightName', 3, 'identify.wrong', 'identify.right'],
  ['hasPairsLeft', 10, 'won', 'flip.first'],
])('a broken %s is caught in %i steps', (guard, length, expected, got) => {
  expect(runModelTest(guard).failure).toEqual({
    steps: expect.objectContaining({ length }),
    expected,
    got,
  });
});
