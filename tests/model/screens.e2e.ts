/* Drives Chromium along generated paths, for every `*.screen.ts` in the folders beside this file. */
import { readdirSync } from 'node:fs';
import { machinesOf, pathOf, readChart } from '../../machines/chart';
import { EXAMPLES } from '../../tools/cli/examples';
import { expect, test, useSettings } from '../e2e/test';
import { drive } from './harness/drive';
import { holdTime } from './harness/held-time';
import type { Screen } from './harness/screen';
import { planTours } from './harness/tours';

const files = readdirSync('tests/model', { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.screen.ts'),
);
const screens: Screen[] = (
  await Promise.all(files.sort().map((file) => import(`./${file}`)))
).flatMap((module) => module.default);

for (const screen of screens) {
  test(`${screen.name}: every state shows as it should`, async ({ page }) => {
    const { tours, unreached } = planTours(screen);
    expect(unreached, 'No path reaches these').toEqual([]);
    const settings = { pace: 'normal', reducedMotion: true, muted: true, ...screen.settings };
    await useSettings(page, settings);
    await holdTime(page);
    for (const tour of tours) {
      await drive(page, screen, tour, settings.reducedMotion);
    }
  });
}

/** Not those that are left at once, nor those where a child machine has the screen. */
function restingStates(chart) {
  const isLeftAtOnce = (id) =>
    chart.transitions.some(
      ({ source, kind, guard }) => source === id && kind === 'always' && !guard,
    );
  return Object.values(chart.states)
    .filter(
      ({ id, kind, invokes }) =>
        kind === 'atomic' && !isLeftAtOnce(id) && !invokes.some((invoked) => invoked.chart),
    )
    .map(({ id }) => `${chart.id}.${pathOf(chart, id)}`);
}

for (const example of EXAMPLES) {
  test(`${machinesOf(example)[0].id}: no state that a player can rest in is left off its screens`, () => {
    const known = screens.flatMap(({ states, unseen }) => Object.keys({ ...states, ...unseen }));
    expect(
      machinesOf(example)
        .map((machine) => readChart(machine))
        .flatMap(restingStates)
        .filter((id) => !known.includes(id)),
    ).toEqual([]);
  });
}
