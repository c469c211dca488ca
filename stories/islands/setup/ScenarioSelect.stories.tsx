import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ScenarioSelect } from '../../../src/islands/setup/ScenarioSelect';
import type { ScenarioSelectProps } from '../../../src/islands/setup/ScenarioSelect';
import { onParchment } from '../themed';
import { LISTED } from './lists';

export default {
  title: 'islands/setup/ScenarioSelect',
  render: onParchment(ScenarioSelect, '20em'),
  args: { scenarios: LISTED, onChoose: fn(), onRefused: fn() },
} satisfies Meta<ScenarioSelectProps>;

export const Listed: StoryObj<ScenarioSelectProps> = {};
