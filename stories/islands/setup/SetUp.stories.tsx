import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { READ_ONLY } from '../../../machines/kit';
import { SetUp } from '../../../src/islands/setup/SetUp';
import type { SetUpProps } from '../../../src/islands/setup/SetUp';
import { answerFetch } from '../../network';
import { mountThemed } from '../themed';

export default {
  title: 'islands/setup/SetUp',
  render: mountThemed(SetUp),
  args: { setup: sampleSetup, onNewGame: fn(), onRefused: fn() },
} satisfies Meta<SetUpProps>;

type Story = StoryObj<SetUpProps>;

export const Fresh: Story = {};
export const InAReplay: Story = { args: { whyNot: READ_ONLY } };
export const IndexMissing: Story = { beforeEach: answerFetch('scenarios/index.json', 'missing') };
