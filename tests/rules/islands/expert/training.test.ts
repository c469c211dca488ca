import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LAYERS, scoreOf, SHAPE, startPass } from '../../../../machines/islands';
import { trainedNetwork } from '../../../../machines/islands/bots/expert/trained';
import { createRandom } from '../../../../machines/kit';
import { referee } from '../../../../tools/matches/referee';
import { FIRST_SEED } from '../../../../tools/matches/seeds';
import {
  firstCheckpoint,
  readCheckpoint,
  storedOf,
  writeCheckpoint,
} from '../../../../tools/train/checkpoint';
import { gradientOf, learn } from '../../../../tools/train/descent';
import { trainRound } from '../../../../tools/train/round';

const lessons = referee.selfPlay(
  ['base', 'fog-islands-6p'].map((scenario) => ({ scenario, seed: 1 })),
  trainedNetwork(),
);

test('the weights are under 300 kB', () => {
  expect(statSync('machines/islands/bots/expert/weights.json').size).toBeLessThan(300_000);
});

test('every lesson fills the inputs with numbers, and its chances add up to 1', () => {
  for (const { inputs, chances } of lessons) {
    expect(inputs).toHaveLength(SHAPE.inputs * chances.length);
    expect(inputs.every((value) => Math.abs(value) < 10)).toBe(true);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  }
});

test('a pass that is kept gives the score of a new one', () => {
  const network = trainedNetwork();
  const kept = startPass(network);
  for (const { inputs } of lessons) {
    const features = [inputs.subarray(0, SHAPE.inputs)];
    expect(scoreOf(network, kept, features)).toBeCloseTo(
      scoreOf(network, startPass(network), features),
      9,
    );
  }
});

test.each(LAYERS)('the gradient of the %s layer is the slope of the loss', (layer) => {
  const { network } = firstCheckpoint(1).learner;
  const some = lessons.slice(0, 8);
  const slopes = gradientOf(network, some).gradient[layer];
  const steep = [...slopes.keys()].filter((at) => Math.abs(slopes[at]) > 1e-3);
  expect(steep.length).toBeGreaterThan(4);
  for (const at of createRandom(1).shuffle(steep).slice(0, 20)) {
    const [above, below] = [1e-6, -2e-6].map((nudge) => {
      network[layer][at] += nudge;
      return gradientOf(network, some).loss;
    });
    network[layer][at] += 1e-6;
    expect((above - below) / 2e-6).toBeCloseTo(slopes[at], 4);
  }
});

test('going over lessons lowers their loss', () => {
  const { learner } = firstCheckpoint(1);
  const losses = Array.from({ length: 20 }, () => learn(learner, lessons, 0.002, createRandom(1)));
  expect(losses.at(-1)).toBeLessThan(0.9 * losses[0]);
});

test('a run that stops and resumes ends with the same weights, and uses only its own seeds', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'training-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const seeds = [];
  async function round(checkpoint) {
    const { next } = await trainRound(
      checkpoint,
      { scenarios: ['base'], gamesInRound: 1 },
      async (tables, network) => {
        seeds.push(...tables.map(({ seed }) => seed));
        return referee.selfPlay(tables, network);
      },
    );
    return next;
  }
  const halfway = await round(firstCheckpoint(5));
  const file = join(folder, 'checkpoint.json');
  writeCheckpoint(file, halfway);
  const before = storedOf(halfway.learner.average);
  const [straight, resumed] = [await round(halfway), await round(readCheckpoint(file))];
  expect(storedOf(resumed.learner.average)).toEqual(storedOf(straight.learner.average));
  expect(storedOf(resumed.learner.average)).not.toEqual(before);
  expect(Math.min(...seeds)).toBeGreaterThanOrEqual(FIRST_SEED.training);
}, 60_000);
