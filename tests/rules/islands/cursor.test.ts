import fc from 'fast-check';
import { expect, test } from 'vitest';
import { geometryOf } from '../../../machines/islands';
import { arrowOf, nextStop } from '../../../src/islands/board/cursor';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].map(arrowOf);

test('the arrow keys reach every stop, however the stops are scattered', () => {
  const { corners, edges } = geometryOf('5-6-7-8-7-6-5');
  const points = [...corners, ...edges].map(({ x, y }) => ({ x: x * 100, y: y * 100 }));
  fc.assert(
    fc.property(fc.shuffledSubarray(points, { minLength: 1 }), (stops) => {
      const reached = new Set([stops[0]]);
      for (const from of reached) {
        ARROWS.forEach((arrow) => reached.add(nextStop(stops, from, arrow, from.y) ?? from));
      }
      expect(reached.size).toBe(stops.length);
    }),
    { numRuns: 30 },
  );
});
