import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { overTerrain, UNTOUCHED } from '../scenes';
import { Traces } from '../../../../src/islands/board/highlights/Traces';

type Props = ComponentProps<typeof Traces>;

export default {
  title: 'islands/board/highlights/Traces',
  render: overTerrain(Traces),
  args: {
    grid: UNTOUCHED.grid,
    traces: [
      { place: { site: 'corner', id: 30 }, colour: 'blue' },
      { place: { site: 'edge', id: 20 }, colour: 'white' },
      { place: { site: 'hex', id: 5 }, colour: 'orange' },
    ],
  },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const ThreeRivals: Story = {};
