import type { Meta, StoryObj } from '@storybook/html';
import { dealSetup, sampleSetup } from '../../../machines/islands';
import { MiniMap } from '../../../src/islands/setup/MiniMap';
import type { MiniMapProps } from '../../../src/islands/setup/MiniMap';
import { mountThemed } from '../themed';
import { OPEN_SEA } from './lists';

export default {
  title: 'islands/setup/MiniMap',
  render: mountThemed(MiniMap),
  args: { board: sampleSetup },
} satisfies Meta<MiniMapProps>;

export const Small: StoryObj<MiniMapProps> = {};
export const Generated: StoryObj<MiniMapProps> = {
  args: { board: dealSetup(OPEN_SEA.scenario, { seed: 1, layout: 'shuffled', listedAs: null }) },
};
