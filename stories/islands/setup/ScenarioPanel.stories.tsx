import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { ScenarioPanel } from '../../../src/islands/setup/ScenarioPanel';
import type { ScenarioPanelProps } from '../../../src/islands/setup/ScenarioPanel';
import { mountThemed } from '../themed';

export default {
  title: 'islands/setup/ScenarioPanel',
  render: mountThemed(ScenarioPanel),
  args: {
    setup: sampleSetup,
    listings: [{ listedAs: 'base', name: 'Base Game (4-player)' }],
    problem: null,
    onRetry: fn(),
    onChoose: fn(),
    onRefused: fn(),
  },
} satisfies Meta<ScenarioPanelProps>;

export const OwnFile: StoryObj<ScenarioPanelProps> = {};
export const IndexMissing: StoryObj<ScenarioPanelProps> = {
  args: {
    listings: [],
    problem: { file: 'scenarios/index.json', causes: ['the file was not found (HTTP 404)'] },
  },
};
