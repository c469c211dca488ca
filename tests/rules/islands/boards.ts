import { readFileSync } from 'node:fs';
import { dealSetup, geometryOf, layBoard, readScenario } from '../../../machines/islands';

export const SHIPPED = JSON.parse(readFileSync('public/scenarios/index.json', 'utf8'));

export const pathOf = (id) => `public/scenarios/${id}.json`;
export const textOf = (id) => readFileSync(pathOf(id), 'utf8');
export const scenarioOf = (id) => readScenario(textOf(id), id);

export function setupOf(id, layout = 'fixed', seed = 1) {
  return dealSetup(scenarioOf(id), { seed, layout, listedAs: id });
}

export const boardOf = (id) => layBoard(setupOf(id));

/** A hex of the Fog Islands grid. */
export const hexAt = (q, r) => geometryOf('5-6-7-8-7-6-5').hexAt([q, r])!;

export function tally(items) {
  const counts = {};
  items.forEach((item) => (counts[item] = (counts[item] ?? 0) + 1));
  return counts;
}

export const ascending = (numbers) => numbers.toSorted((one, other) => one - other);
