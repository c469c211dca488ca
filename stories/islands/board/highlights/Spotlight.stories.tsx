import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { overTerrain, UNTOUCHED } from '../scenes';
import { Spotlight } from '../../../../src/islands/board/highlights/Spotlight';

type Props = ComponentProps<typeof Spotlight>;

export default {
  title: 'islands/board/highlights/Spotlight',
  render: overTerrain(Spotlight),
  args: { grid: UNTOUCHED.grid, places: [{ site: 'corner', id: 30 }] },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const OnACorner: Story = {};
export const OnTwoHexes: Story = { args: { places: [1, 5].map((id) => ({ site: 'hex', id })) } };
