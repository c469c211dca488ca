import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Workspace } from '../../../src/inspector/layout/Workspace';
import { readyMadeDrawingOf } from '../../../src/inspector/chart/ready-made';
import { inPanel, LIGHTS, MATCH_CHART, PICKING } from '../sample';

type Props = ComponentProps<typeof Workspace>;

export default {
  title: 'inspector/layout/Workspace',
  render: inPanel<Props>(Workspace, '520px'),
  args: {
    chart: MATCH_CHART,
    lights: LIGHTS,
    picking: PICKING,
    readyMade: readyMadeDrawingOf,
    isChartAlone: false,
    isStill: false,
    actors: 'The actors',
    children: 'The panels',
  },
} satisfies Meta<Props>;

export const Narrow: StoryObj<Props> = {};
export const AfterARefusal: StoryObj<Props> = {
  args: { result: { isSent: false, words: 'Refused: STEP is not possible now.' } },
};
