import type { Meta, StoryObj } from '@storybook/html';
import { PointsChart } from '../../../../src/islands/play/results/PointsChart';
import type { PointsChartProps } from '../../../../src/islands/play/results/PointsChart';
import { onParchment } from '../../themed';

export default {
  title: 'islands/play/results/PointsChart',
  render: onParchment(PointsChart),
  args: {
    names: ['Red', 'Blue', 'White', 'Orange'],
    points: [
      [2, 2, 2, 2],
      [3, 2, 2, 2],
      [3, 4, 2, 3],
      [5, 4, 3, 3],
      [5, 7, 4, 4],
      [8, 5, 6, 4],
      [10, 6, 6, 5],
    ],
  },
} satisfies Meta<PointsChartProps>;

type Story = StoryObj<PointsChartProps>;

export const FourPlayers: Story = {};
