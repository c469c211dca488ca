import { expect, test } from 'vitest';
import { islandsGame, sampleSetup, tableOf } from '../../../machines/islands';
import { indexSpots, isSameScene, sceneOf } from '../../../src/islands/board/scene';
import { startMatch } from '../../support/matches';

test('a scene is the same until any one of its parts changes', () => {
  const { board } = tableOf(startMatch(islandsGame, sampleSetup).snapshot()).context;
  const scene = sceneOf(board);
  expect(isSameScene(scene, sceneOf(board))).toBe(true);
  for (const [name, part] of Object.entries(scene)) {
    const changes = Array.isArray(part)
      ? [
          [...part, 0],
          [{}, ...part.slice(1)],
        ]
      : [-1];
    for (const changed of changes) {
      expect(isSameScene(scene, { ...scene, [name]: changed }), name).toBe(false);
    }
  }
});

test('a spot stays the same object for as long as it does not change', () => {
  const spot = (id, preview = null) => ({ site: 'corner', id, name: 'A', preview });
  const before = indexSpots([spot(1), spot(2), spot(3)]);
  const after = indexSpots([spot(1), spot(2, { kind: 'remove' })], before);
  expect([...after.keys()]).toEqual(['corner-1', 'corner-2']);
  expect(after.get('corner-1')).toBe(before.get('corner-1'));
  expect(after.get('corner-2').preview).toEqual({ kind: 'remove' });
});
