import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import ScenarioGallery from '../../../src/islands/setup/ScenarioGallery';
import type { ScenarioGalleryProps } from '../../../src/islands/setup/ScenarioGallery';
import { mountThemed } from '../themed';
import { OPEN_SEA, SKERRY } from './lists';

export default {
  title: 'islands/setup/ScenarioGallery',
  render: mountThemed(ScenarioGallery),
  args: { options: [SKERRY, OPEN_SEA], chosen: SKERRY, onChoose: fn(), onClose: fn() },
} satisfies Meta<ScenarioGalleryProps>;

export const TwoScenarios: StoryObj<ScenarioGalleryProps> = {};
