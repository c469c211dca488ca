import fc from 'fast-check';
import { expect, test } from 'vitest';
import { geometryOf } from '../../../machines/islands';
import { hexAt } from './boards';

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

test.each([
  ['1', 1, 6, 6],
  ['3-4-5-4-3', 19, 54, 72],
  ['5-6-7-8-7-6-5', 44, 112, 155],
])('%s has %i hexes, %i corners and %i edges', (grid, ...counts) => {
  const { hexes, corners, edges } = geometryOf(grid);
  expect([hexes.length, corners.length, edges.length]).toEqual(counts);
});

test('ids keep the numbering that records hold', () => {
  expect(hexAt(-3, -1)).toMatchObject({
    id: 0,
    corners: [0, 1, 2, 3, 4, 5],
    edges: [0, 1, 2, 3, 4, 5],
  });
  expect(hexAt(-3, 0)).toMatchObject({
    id: 1,
    corners: [4, 3, 6, 7, 8, 9],
    edges: [3, 6, 7, 8, 9, 10],
  });
  expect([hexAt(0, -4).id, hexAt(0, 3).id, hexAt(3, 0).id]).toEqual([18, 25, 43]);
});

test('on any grid, the tables agree with distances on the plane', () => {
  const grids = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(grids, (lengths) => {
      const { hexes, corners, edges } = geometryOf(lengths.join('-'));
      const idsAt = (parts, from, reach) =>
        new Set(
          parts.filter((to) => Math.abs(distance(from, to) - reach) < 1e-9).map((to) => to.id),
        );
      for (const hex of hexes) {
        const [q, r] = hex.cell;
        expect(distance(hex, { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) })).toBeCloseTo(0);
        expect(new Set(hex.neighbours)).toEqual(idsAt(hexes, hex, Math.sqrt(3)));
        expect(new Set(hex.corners)).toEqual(idsAt(corners, hex, 1));
        expect(new Set(hex.edges)).toEqual(idsAt(edges, hex, Math.sqrt(3) / 2));
      }
      for (const corner of corners) {
        expect(new Set(corner.hexes)).toEqual(idsAt(hexes, corner, 1));
        expect(new Set(corner.edges)).toEqual(idsAt(edges, corner, 0.5));
        expect(corner.neighbours).toEqual(
          corner.edges.map((edge) => edges[edge].corners.find((end) => end !== corner.id)),
        );
      }
      for (const edge of edges) {
        expect(new Set(edge.hexes)).toEqual(idsAt(hexes, edge, Math.sqrt(3) / 2));
      }
    }),
    { numRuns: 25 },
  );
});
