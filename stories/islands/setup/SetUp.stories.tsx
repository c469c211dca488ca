import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { SetUp } from '../../../src/islands/setup/SetUp';
import type { SetUpProps } from '../../../src/islands/setup/SetUp';
import { press } from '../../press';
import { mountThemed } from '../themed';

export default {
  title: 'islands/setup/SetUp',
  render: mountThemed(SetUp),
  args: { setup: sampleSetup, isInPlay: false, onNewGame: fn(), onRefused: fn() },
} satisfies Meta<SetUpProps>;

type Story = StoryObj<SetUpProps>;

export const Fresh: Story = {};
export const ClearingTheTable: Story = { args: { isInPlay: true }, play: press('New board') };
