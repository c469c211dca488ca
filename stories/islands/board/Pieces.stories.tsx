import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Pieces } from '../../../src/islands/board/Pieces';
import { overTerrain, SETTLED } from './scenes';

type Props = ComponentProps<typeof Pieces>;

export default {
  title: 'islands/board/Pieces',
  render: overTerrain(Pieces, ({ scene }) => scene),
  args: { scene: SETTLED },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Settled: Story = {};
