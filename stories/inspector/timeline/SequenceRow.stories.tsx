import type { Meta, StoryObj } from '@storybook/html';
import { SequenceRow } from '../../../src/inspector/timeline/SequenceRow';
import { PLACES, rowOfTimeline } from './rows';
import type { RowArgs } from './rows';

export default {
  title: 'inspector/timeline/SequenceRow',
  ...rowOfTimeline(SequenceRow),
} satisfies Meta<RowArgs>;

export const Taken: StoryObj<RowArgs> = { args: { place: PLACES.taken } };
export const Refused: StoryObj<RowArgs> = { args: { place: PLACES.refused } };
