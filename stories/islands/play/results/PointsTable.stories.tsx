import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { PointsTable } from '../../../../src/islands/play/results/PointsTable';
import { onParchment } from '../../themed';
import { standings } from './finished';

type Props = ComponentProps<typeof PointsTable>;

export default {
  title: 'islands/play/results/PointsTable',
  render: onParchment(PointsTable),
} satisfies Meta<Props>;

export const TwoBots: StoryObj<Props> = { args: { standings } };
export const WithBonuses: StoryObj<Props> = {
  args: {
    standings: standings.map((standing) => ({
      ...standing,
      points: { ...standing.points, Bonus: 2 },
      bonuses: [{ label: 'New islands', points: 2 }],
      total: standing.total + 2,
    })),
  },
};
