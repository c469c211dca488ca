import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { dealSetup, sampleSetup, USUAL_GROUP } from '../../../machines/islands';
import { BoardFields } from '../../../src/islands/setup/BoardFields';
import type { BoardFieldsProps } from '../../../src/islands/setup/BoardFields';
import { onParchment } from '../themed';
import { LISTED, OPEN_SEA, SKERRY } from './lists';

const chosen = { ...SKERRY, layout: 'fixed', keepsBoard: true, group: USUAL_GROUP } as const;

export default {
  title: 'islands/setup/BoardFields',
  render: onParchment(BoardFields),
  args: {
    chosen,
    sample: sampleSetup,
    playerCount: 3,
    scenarios: LISTED,
    canKeepBoard: false,
    send: fn(),
  },
} satisfies Meta<BoardFieldsProps>;

export const Fixed: StoryObj<BoardFieldsProps> = {};
export const Generated: StoryObj<BoardFieldsProps> = {
  args: {
    chosen: { ...chosen, ...OPEN_SEA, layout: 'shuffled' },
    sample: dealSetup(OPEN_SEA.scenario, { seed: 1, layout: 'shuffled', listedAs: null }),
  },
};
