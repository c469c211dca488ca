import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { BreakpointList } from '../../../src/inspector/breakpoints/BreakpointList';
import { CHARTS, inPanel } from '../sample';

type Props = ComponentProps<typeof BreakpointList>;

export default {
  title: 'inspector/breakpoints/BreakpointList',
  render: inPanel<Props>(BreakpointList),
  args: {
    charts: CHARTS,
    shownChart: 'wheel',
    breakpoints: [],
    contextOf: () => ({ seat: 0 }),
    whyNever: () => undefined,
    onToggle: fn(),
  },
} satisfies Meta<Props>;

export const Empty: StoryObj<Props> = {};
export const Two: StoryObj<Props> = {
  args: {
    breakpoints: [
      { kind: 'state', chart: 'wheel', name: 'wheel.RoundEnd' },
      {
        kind: 'event',
        chart: 'wheel-round',
        name: 'CALL',
        condition: { of: 'event', field: 'letter', test: 'is', value: 'T' },
      },
    ],
  },
};
