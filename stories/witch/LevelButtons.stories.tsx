import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../machines/witch';
import { connectLevels } from '../../src/witch/connect';
import { LevelButtons } from '../../src/witch/LevelButtons';
import type { LevelButtonsProps } from '../../src/witch/LevelButtons';
import { inScene } from './sample';

export default {
  title: 'witch/LevelButtons',
  render: inScene(LevelButtons, '27em'),
  args: { levels: connectLevels(sampleSetup), current: 'sample', onPick: fn(), onRefused: fn() },
} satisfies Meta<LevelButtonsProps>;

type Story = StoryObj<LevelButtonsProps>;

export const OneDisabled: Story = {};
