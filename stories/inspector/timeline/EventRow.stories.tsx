import type { Meta, StoryObj } from '@storybook/html';
import { EventRow } from '../../../src/inspector/timeline/EventRow';
import { PLACES, rowOfTimeline } from './rows';
import type { RowArgs } from './rows';

export default {
  title: 'inspector/timeline/EventRow',
  ...rowOfTimeline(EventRow),
} satisfies Meta<RowArgs>;

export const Taken: StoryObj<RowArgs> = { args: { place: PLACES.taken } };
export const Refused: StoryObj<RowArgs> = { args: { place: PLACES.refused } };
