import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import type { ScenarioList } from '../../../src/islands/content/scenario-list';

const scenario = { ...sampleSetup.scenario, name: 'Seal Skerry' };

export const LISTED: ScenarioList = {
  listings: [{ listedAs: 'skerry', name: scenario.name, scenario }],
  problem: null,
  retry: fn(),
};

export const INDEX_MISSING: ScenarioList = {
  listings: [],
  problem: { file: 'scenarios/index.json', causes: ['the file was not found (HTTP 404)'] },
  retry: fn(),
};
