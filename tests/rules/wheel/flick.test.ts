import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../machines/kit';
import { angleAt, MAX_SPIN_SPEED, MIN_SPIN_SPEED, spinWheel } from '../../../machines/wheel';
import { flickSpeed, pointAt, shortestTurn, turnBetween } from '../../../src/wheel/stage/flick';
import { deflectionAt, spinAsShown } from '../../../src/wheel/stage/motion';
import { SQUASH, VIEW } from '../../../src/wheel/stage/view';

describe('a drag', () => {
  test('is measured on the tilted wheel, not on the screen', () => {
    const box = { left: 50, top: 20, width: VIEW.width * 100 };
    const point = pointAt(
      { clientX: 50 + (VIEW.centreX + 1) * 100, clientY: 20 + (VIEW.centreY + SQUASH) * 100 },
      box,
    );
    expect(turnBetween({ x: 1, y: 0 }, point)).toBeCloseTo(45);
  });

  test.each([
    ['from the top to the right is clockwise', { x: 0, y: -1 }, { x: 1, y: 0 }, 90],
    ['across the left side takes the short way', { x: -1, y: -1 }, { x: -1, y: 1 }, -90],
    ['straight outwards turns nothing', { x: 0.4, y: 0.4 }, { x: 1, y: 1 }, 0],
    ['over the middle turns nothing', { x: -0.05, y: 0 }, { x: 0.05, y: 0.01 }, 0],
  ])('%s', (_, from, to, turn) => {
    expect(turnBetween(from, to)).toBeCloseTo(turn);
  });
});

describe('the speed of a flick', () => {
  // prettier-ignore
  test.each([
    ['clockwise', [[0, 0], [50, 20], [100, 40]], 400],
    ['anticlockwise', [[0, 0], [50, -20], [100, -40]], -400],
    ['after a slow wind-up the other way', [[0, 0], [900, -60], [960, -30], [1020, 0]], 500],
    ['from a slow device', [[0, 0], [300, 90], [310, 93]], 300],
    ['wildly hard', [[0, 0], [20, -170]], -MAX_SPIN_SPEED],
    ['too slow', [[0, 0], [200, 20], [400, 40]], null],
    ['stopped before letting go', [[0, 0], [100, 70], [600, 70]], null],
    ['a slip during a click', [[0, 0], [5, 4]], null],
    ['taking no time', [[0, 0], [0, 40]], null],
    ['without samples', [], null],
  ])('%s', (_, samples, speed) => {
    expect(flickSpeed(samples.map(([time, turn]) => ({ time, turn })))).toBe(speed);
  });
});

describe('the spin that is shown', () => {
  const spins = fc
    .tuple(
      fc.integer({ min: MIN_SPIN_SPEED, max: MAX_SPIN_SPEED }),
      fc.constantFrom(1, -1),
      fc.nat(),
    )
    .map(([force, direction, seed]) => spinWheel(30, force * direction, 24, createRandom(seed)));
  const turns = fc.integer({ min: -1000, max: 1000 });

  test('runs from where the hand let go to the result, and never backwards', () => {
    fc.assert(
      fc.property(spins, turns, fc.boolean(), (spin, turn, isMotionReduced) => {
        const shown = spinAsShown(spin, turn, isMotionReduced);
        expect(shortestTurn(angleAt(shown, 0) - spin.from - turn)).toBeCloseTo(0);
        expect(angleAt(shown, 1)).toBe(spin.to);
        expect(Math.sign(shown.to - shown.from)).toBe(Math.sign(spin.to - spin.from));
      }),
    );
  });

  test('is less than one turn under reduced motion', () => {
    fc.assert(
      fc.property(spins, turns, (spin, turn) => {
        const shown = spinAsShown(spin, turn, true);
        expect(Math.abs(shown.to - shown.from)).toBeLessThan(360);
      }),
    );
  });

  test('bends the pointer at a peg, and leaves it straight at rest', () => {
    expect(deflectionAt(7.5, 1, 24)).toBeGreaterThan(20);
    expect(deflectionAt(7.5, -1, 24)).toBeLessThan(-20);
    fc.assert(fc.property(spins, (spin) => deflectionAt(spin.to, 1, 24) === 0));
  });
});
