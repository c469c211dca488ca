import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { READ_ONLY } from '../../../machines/kit';
import { sampleSetup } from '../../../machines/witch';
import { LevelButtons } from '../../../src/witch/setup/LevelButtons';
import type { LevelButtonsProps } from '../../../src/witch/setup/LevelButtons';
import { inScene } from '../sample';

export default {
  title: 'witch/setup/LevelButtons',
  render: inScene(LevelButtons, '27em'),
  args: {
    levels: sampleSetup.theme.levels,
    characterCount: sampleSetup.theme.characterCount,
    current: 'sample',
    onPick: fn(),
    onRefused: fn(),
  },
} satisfies Meta<LevelButtonsProps>;

type Story = StoryObj<LevelButtonsProps>;

export const OneDisabled: Story = {};
export const ReadOnly: Story = { args: { whyNot: READ_ONLY } };
