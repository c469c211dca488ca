import type { Meta, StoryObj } from '@storybook/html';
import { fn, spyOn } from 'storybook/test';
import { readChart } from '../../../machines/chart';
import { matchMachine } from '../../../machines/kit/match.machine';
import { ChartView } from '../../../src/inspector/chart/ChartView';
import type { ChartViewProps } from '../../../src/inspector/chart/ChartView';
import { mount } from '../../mount';

const PAUSE = 'match.present.live|PAUSE|0';
const paused = ['match', 'match.present', 'match.present.paused'];

export default {
  title: 'inspector/chart/ChartView',
  render: mount(ChartView, 'stage'),
  args: {
    chart: readChart(matchMachine),
    active: new Set(paused),
    passed: new Set(),
    taken: new Set([PAUSE]),
    covered: null,
    breakpoints: new Set(),
    onPick: fn(),
    onOpenChart: fn(),
  },
} satisfies Meta<ChartViewProps>;

type Story = StoryObj<ChartViewProps>;

export const JustPaused: Story = {};
export const PassedThrough: Story = { args: { passed: new Set(['match.present.live']) } };
export const Breakpoints: Story = {
  args: { breakpoints: new Set(['match.rewound', PAUSE, 'match.present|UNDO|0']) },
};
export const Coverage: Story = {
  args: { covered: new Set([...paused, 'match.present.live', PAUSE]) },
};
/** No drawing of this chart is ready made, and the worker that would lay it out fails. */
export const NotDrawn: Story = {
  args: { chart: { ...readChart(matchMachine), id: 'edited' } },
  beforeEach() {
    const worker = spyOn(window, 'Worker').mockImplementation(function () {
      throw new Error('The layout program could not be fetched.');
    });
    return () => worker.mockRestore();
  },
};
