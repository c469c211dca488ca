import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { FocusView } from '../../../src/inspector/focus/FocusView';
import { inPanel, LIGHTS, MATCH_CHART, PICKING } from '../sample';

type Props = ComponentProps<typeof FocusView>;

export default {
  title: 'inspector/focus/FocusView',
  render: inPanel<Props>(FocusView),
  args: { chart: MATCH_CHART, lights: LIGHTS, picking: PICKING },
} satisfies Meta<Props>;

export const Paused: StoryObj<Props> = {};
export const WithRoom: StoryObj<Props> = {
  args: { lights: { ...LIGHTS, active: new Set(['match', 'match.broken']) } },
};
export const NotRunning: StoryObj<Props> = { args: { lights: { ...LIGHTS, active: new Set() } } };
