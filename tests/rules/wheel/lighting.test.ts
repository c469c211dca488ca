import { expect, test } from 'vitest';
import { createRandom } from '../../../machines/kit';
import { spinWheel } from '../../../machines/wheel';
import { bulbColour } from '../../../src/wheel/stage/lighting';
import { chaseAt } from '../../../src/wheel/stage/motion';

test.each([480, -480])('at speed %i a bulb flashes, but under three times a second', (speed) => {
  const spin = spinWheel(0, speed, 24, createRandom(7));
  const colours = Array.from({ length: 1000 }, (_, step) =>
    bulbColour(1, chaseAt(spin, step / 1000)),
  );
  const changes = colours.filter((colour, step) => step > 0 && colour !== colours[step - 1]);
  const flashesASecond = changes.length / 2 / (spin.duration / 1000);
  expect(flashesASecond).toBeGreaterThan(1);
  expect(flashesASecond).toBeLessThan(3);
});
