import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createRandom, seedState } from '../../../machines/kit';
import { secretGenerator } from '../../../machines/kit/secret-generator';
import { drawCode, readCode } from '../../../machines/room';

const SEED = '000102030405060708090a0b0c0d0e0f';

it('draws the start of SHA-256 of the seed and a count', () => {
  const generator = secretGenerator(seedState(SEED));
  for (const count of ['00000001', '00000002', '00000003']) {
    const digest = createHash('sha256')
      .update(SEED + count, 'hex')
      .digest();
    expect(generator.next()).toBe(digest.readInt32BE());
  }
});

it('draws what saved records rely on', () => {
  const random = createRandom(SEED);
  const dice = Array.from({ length: 8 }, () => random.int(1, 6));
  expect([dice.join(''), random.shuffle([...'abcdef']).join(''), random.float()])
    .toMatchInlineSnapshot(`
    [
      "32514465",
      "dfbaec",
      0.3326968695631366,
    ]
  `);
});

it('goes on from its state as JSON', () => {
  const random = createRandom(SEED);
  random.float();
  expect(createRandom(JSON.parse(JSON.stringify(random.state()))).float()).toBe(random.float());
});

it('reads a code however it is typed, and nothing else', () => {
  const code = drawCode(createRandom(SEED));
  expect(readCode(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`)).toBe(code);
  expect(['', 'CCCCC0', 'CCCCCCC', '../../'].map(readCode)).toEqual([...Array(4)]);
});
