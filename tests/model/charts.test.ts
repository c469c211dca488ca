/* Runs every `*.model.ts` beside this file, and holds every machine to full coverage. `MODELS=wheel` picks one folder. */
import { expect, test } from 'vitest';
import { machinesOf, pathOf, readChart } from '../../machines/chart';
import { createCoverage } from './harness/coverage';
import { longestOf, playOutPath, searchPaths } from './harness/paths';
import { walk } from './harness/walk';

async function loadChosen(modules) {
  const chosen = Object.entries(modules).filter(
    ([path]) => !process.env.MODELS || path.split('/').at(-2) === process.env.MODELS,
  );
  return Promise.all(chosen.map(([, load]) => load()));
}

// Another test holds each machine's file to be in its folder's example, so none can be left out here.
const folders = await loadChosen(import.meta.glob('../../machines/*/index.ts'));
const charts = folders
  .flatMap(({ example = {} }) => machinesOf(example))
  .map((machine) => readChart(machine));
const models = (await loadChosen(import.meta.glob('./*/*.model.ts'))).flatMap(
  (module) => module.default,
);
const coverage = createCoverage(charts);
const walked = { paths: 0, steps: 0 };

function check(model, path) {
  walk(model, path).forEach(coverage.note);
  walked.paths += 1;
  walked.steps += path.steps.length;
}

for (const model of models) {
  // Play-outs are quick, so a run that stops at its first failure tries them first.
  for (const playOut of model.playOuts ?? []) {
    test(`${model.name}: a play-out from ${playOut.name}`, () => {
      check(model, playOutPath(model.game, playOut));
    });
  }
  for (const search of model.searches) {
    test(`${model.name}: the shortest paths from ${search.name}`, () => {
      for (const path of longestOf(searchPaths(model.game, search))) {
        check(model, path);
      }
    });
  }
}

test('every state and transition of every machine is taken', () => {
  console.log(`${coverage.table()}\n${walked.paths} paths, ${walked.steps} steps checked`);
  expect(charts).not.toEqual([]);
  expect(coverage.missed(), 'Reach these, or remove them as dead code').toEqual([]);
});

test('no model checks a state that does not exist', () => {
  const states = charts.flatMap((chart) =>
    Object.keys(chart.states).map((id) => `${chart.id}.${pathOf(chart, id)}`),
  );
  expect(
    models.flatMap((model) => Object.keys(model.states)).filter((id) => !states.includes(id)),
  ).toEqual([]);
});
