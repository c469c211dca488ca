import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { ScenarioPanel } from '../../../src/islands/setup/ScenarioPanel';
import type { ScenarioPanelProps } from '../../../src/islands/setup/ScenarioPanel';
import { mountThemed } from '../themed';
import { INDEX_MISSING, LISTED } from './lists';

export default {
  title: 'islands/setup/ScenarioPanel',
  render: mountThemed(ScenarioPanel),
  args: {
    setup: sampleSetup,
    scenarios: LISTED,
    onNewGame: fn(),
    onRefused: fn(),
  },
} satisfies Meta<ScenarioPanelProps>;

export const OwnFile: StoryObj<ScenarioPanelProps> = {};
export const IndexMissing: StoryObj<ScenarioPanelProps> = { args: { scenarios: INDEX_MISSING } };
