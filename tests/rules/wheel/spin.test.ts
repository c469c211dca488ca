import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../machines/kit';
import {
  angleAt,
  buttonSpeed,
  MAX_SPIN_SPEED,
  MIN_SPIN_SPEED,
  spinWheel,
  wedgeAt,
} from '../../../machines/wheel';

const throws = fc
  .record({
    from: fc.double({ min: -1e5, max: 1e5, noNaN: true }),
    force: fc.integer({ min: MIN_SPIN_SPEED, max: MAX_SPIN_SPEED }),
    direction: fc.constantFrom(1, -1),
    count: fc.integer({ min: 2, max: 48 }),
    seed: fc.nat(),
  })
  .map((given) => ({
    ...given,
    spin: spinWheel(
      given.from,
      given.direction * given.force,
      given.count,
      createRandom(given.seed),
    ),
  }));

const forEveryThrow = (check) => fc.assert(fc.property(throws, check), { numRuns: 2000 });

describe('a spin', () => {
  test.each([
    [0, 0],
    [7, 0],
    [8, 23],
    [-8, 1],
    [-90, 6],
    [720 + 90, 18],
  ])('at %i degrees the pointer is on wedge %i of 24', (angle, wedge) => {
    expect(wedgeAt(angle, 24)).toBe(wedge);
  });

  test('ends with the pointer on its result, in both directions', () => {
    forEveryThrow(({ spin, count }) => {
      expect(wedgeAt(angleAt(spin, 1), count)).toBe(spin.wedge);
    });
  });

  test('never rests on a peg', () => {
    forEveryThrow(({ spin, count }) => {
      const margin = (0.15 * 360) / count;
      expect(wedgeAt(spin.to - margin, count)).toBe(spin.wedge);
      expect(wedgeAt(spin.to + margin, count)).toBe(spin.wedge);
    });
  });

  test('starts where the wheel stood, and slows all the way in the direction of the throw', () => {
    forEveryThrow(({ spin, from, direction }) => {
      const steps = Array.from(
        { length: 10 },
        (_, tenth) => direction * (angleAt(spin, (tenth + 1) / 10) - angleAt(spin, tenth / 10)),
      );
      expect(angleAt(spin, 0)).toBeCloseTo(from);
      expect(steps).toEqual(steps.toSorted((one, other) => other - one));
      expect(steps.at(-1)).toBeGreaterThan(0);
    });
  });

  test.each([MIN_SPIN_SPEED, -MIN_SPIN_SPEED, 437, MAX_SPIN_SPEED])(
    'brings up the wedges equally often at speed %i',
    (speed) => {
      const random = createRandom(Math.abs(speed + 1));
      const counts = Array(24).fill(0);
      for (let spins = 0; spins < 24_000; spins += 1) {
        counts[wedgeAt(spinWheel(0, speed, 24, random).to, 24)] += 1;
      }
      const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
      // With 23 degrees of freedom, a fair wheel passes this 999 times in 1,000.
      expect(chiSquared).toBeLessThan(49.73);
    },
  );

  test('goes farther and lasts longer when thrown harder', () => {
    const [weak, strong] = [MIN_SPIN_SPEED, MAX_SPIN_SPEED].map((speed) =>
      spinWheel(0, speed, 24, createRandom(1)),
    );
    expect(strong.to).toBeGreaterThan(weak.to + 720);
    expect(strong.duration).toBeGreaterThan(weak.duration);
  });

  test('from the button has a force within the limits', () => {
    const random = createRandom(1);
    const speeds = Array.from({ length: 500 }, () => buttonSpeed(random));
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(MIN_SPIN_SPEED);
    expect(Math.max(...speeds)).toBeLessThanOrEqual(MAX_SPIN_SPEED);
    expect(new Set(speeds).size).toBeGreaterThan(50);
  });

  test('never changes for a seed, since saved records replay through it', () => {
    expect(spinWheel(0, 480, 24, createRandom(7))).toMatchInlineSnapshot(`
      {
        "duration": 3859,
        "from": 0,
        "to": 762.5776273131621,
        "wedge": 21,
      }
    `);
  });
});
