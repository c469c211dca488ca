import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { draftFrom, scenarioOf } from '../../../machines/islands';
import { StartDialog } from '../../../src/islands/editor/StartDialog';
import { mountThemed } from '../themed';
import { BEGUN, FINISHED } from './drawings';

type Props = ComponentProps<typeof StartDialog>;

export default {
  title: 'islands/editor/StartDialog',
  render: mountThemed(StartDialog),
  args: {
    listings: [
      {
        listedAs: null,
        storedAs: 'sample',
        name: 'Gull Rock (your file)',
        scenario: scenarioOf(FINISHED),
      },
    ],
    problem: null,
    otherDrafts: [{ ...draftFrom(), drawing: BEGUN }],
    onStart: fn(),
    onRetry: fn(),
    onClose: fn(),
  },
} satisfies Meta<Props>;

export const Listed: StoryObj<Props> = {};
export const IndexMissing: StoryObj<Props> = {
  args: {
    listings: [],
    problem: { file: 'scenarios/index.json', causes: ['the file was not found'] },
  },
};
