import type { Meta, StoryObj } from '@storybook/html';
import { Progress } from '../../../src/witch/play/Progress';
import type { ProgressProps } from '../../../src/witch/play/Progress';
import { inScene } from '../sample';

export default {
  title: 'witch/play/Progress',
  render: inScene(Progress),
  args: { hasNaming: true, named: 3, pairs: 7, attempts: 9 },
} satisfies Meta<ProgressProps>;

type Story = StoryObj<ProgressProps>;

export const MidGame: Story = {};
