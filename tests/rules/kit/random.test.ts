import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, draw, seedFromText, seedState } from '../../../machines/kit';

// Saved records replay through these draws. If this fails, mend the code and not the numbers.
it('gives the draws that saved records rely on', () => {
  const random = createRandom(7);
  const draws = [
    random.int(1, 6),
    random.int(0, 1_000_000),
    random.float(),
    random.pick([...'abcdef']),
    random.shuffle([...'abcdef']).join(''),
    seedFromText('friday'),
  ];
  expect(draws.join(' ')).toMatchInlineSnapshot(
    `"4 450244 0.1369242932905953 f deacbf 1236747314"`,
  );
});

it('goes on from a state that has been through JSON', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const straight = createRandom(seed);
      const [first, state] = draw(seedState(seed), (random) => random.float());
      const second = createRandom(JSON.parse(JSON.stringify(state))).float();
      expect([first, second]).toEqual([straight.float(), straight.float()]);
    }),
  );
});

it('shuffles into each order equally often, from the first draw of neighbouring seeds', () => {
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed += 1) {
    const order = createRandom(seed)
      .shuffle([...'abc'])
      .join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce(
    (sum, count) => sum + (count - 1000) ** 2 / 1000,
    0,
  );
  expect(counts.size).toBe(6);
  // The 99.9th percentile for five degrees of freedom.
  expect(chiSquare).toBeLessThan(20.5);
});

it('refuses to pick from nothing', () => {
  expect(() => createRandom(1).pick([])).toThrow('nothing to pick');
});
