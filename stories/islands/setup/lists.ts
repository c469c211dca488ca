import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import type { ScenarioList } from '../../../src/islands/content/scenario-list';

const scenario = { ...sampleSetup.scenario, name: 'Seal Skerry' };

const current = { listedAs: 'skerry', name: scenario.name, scenario };

export const LISTED: ScenarioList = {
  listings: [current],
  current,
  remove: fn(),
  problem: null,
  retry: fn(),
};

export const INDEX_MISSING: ScenarioList = {
  ...LISTED,
  problem: { file: 'scenarios/index.json', causes: ['the file was not found (HTTP 404)'] },
};
