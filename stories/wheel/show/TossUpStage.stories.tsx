import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { TossUpStage } from '../../../src/wheel/show/TossUpStage';
import type { TossUpStageProps } from '../../../src/wheel/show/TossUpStage';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/TossUpStage',
  render: onSet(TossUpStage, '38em'),
  args: {
    title: 'Toss-up',
    stake: '$1,000',
    buzzers: [
      { seat: 0, name: 'Red team', key: '1', isLockedOut: false },
      { seat: 1, name: 'Blue team', key: '2', isLockedOut: true },
    ],
    whyNot: () => undefined,
    onBuzz: fn(),
  },
} satisfies Meta<TossUpStageProps>;

type Story = StoryObj<TossUpStageProps>;

export const OneLockedOut: Story = {};
