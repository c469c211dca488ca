import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { BreakpointList } from '../../src/inspector/BreakpointList';
import { CHARTS, inPanel } from './sample';

type Props = ComponentProps<typeof BreakpointList>;

export default {
  title: 'inspector/BreakpointList',
  render: inPanel<Props>(BreakpointList),
  args: { charts: CHARTS, breakpoints: [], onToggle: fn() },
} satisfies Meta<Props>;

export const Empty: StoryObj<Props> = {};
export const Two: StoryObj<Props> = {
  args: {
    breakpoints: [
      { kind: 'state', chart: 'wheel', name: 'wheel.RoundEnd' },
      { kind: 'event', chart: 'wheel-round', name: 'SPIN' },
    ],
  },
};
