import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { ContextPanel } from '../../../src/inspector/context/ContextPanel';
import type { SeenEvent } from '../../../src/inspector/connection/events';
import { CHART, inPanel } from '../sample';

type Props = ComponentProps<typeof ContextPanel>;

const called: SeenEvent = {
  chart: CHART,
  to: 'wheel',
  effects: null,
  event: { type: 'CALL' },
  before: { seat: 0, money: [0, 0, 0], called: [] },
  context: { seat: 0, money: [1800, 0, 0], called: ['T'] },
};

export default {
  title: 'inspector/context/ContextPanel',
  render: inPanel<Props>(ContextPanel),
  args: { chart: CHART, context: called.context, events: [called], hasSecrets: true },
} satisfies Meta<Props>;

export const Changed: StoryObj<Props> = {};
export const NotRunning: StoryObj<Props> = { args: { context: undefined } };
export const JustBegun: StoryObj<Props> = { args: { events: [{ ...called, before: undefined }] } };
export const NoContext: StoryObj<Props> = { args: { context: {} } };
