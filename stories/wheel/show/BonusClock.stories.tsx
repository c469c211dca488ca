import type { Meta, StoryObj } from '@storybook/html';
import { BonusClock } from '../../../src/wheel/show/BonusClock';
import type { BonusClockProps } from '../../../src/wheel/show/BonusClock';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/BonusClock',
  render: onSet(BonusClock, '7em'),
  args: { seconds: 30, secondsLeft: 21 },
  argTypes: { secondsLeft: { control: { type: 'range', min: 0, max: 30, step: 1 } } },
} satisfies Meta<BonusClockProps>;

type Story = StoryObj<BonusClockProps>;

export const Hurried: Story = { args: { secondsLeft: 4 } };
