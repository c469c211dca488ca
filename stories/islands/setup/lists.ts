import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import type { ScenarioList } from '../../../src/islands/content/scenario-list';

const scenario = { ...sampleSetup.scenario, name: 'Seal Skerry' };

export const SKERRY = { listedAs: 'skerry', name: scenario.name, scenario };

export const OPEN_SEA = {
  listedAs: 'open-sea',
  name: 'Open Sea',
  scenario: { ...scenario, name: 'Open Sea', generate: { islands: 5, size: 6, fog: 20 } },
};

export const LISTED: ScenarioList = {
  listings: [SKERRY, OPEN_SEA],
  current: SKERRY,
  remove: fn(),
  problem: null,
  retry: fn(),
};

export const INDEX_MISSING: ScenarioList = {
  ...LISTED,
  problem: { file: 'scenarios/index.json', causes: ['the file was not found (HTTP 404)'] },
};
