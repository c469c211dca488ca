import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { ContextPanel } from '../../../src/inspector/context/ContextPanel';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof ContextPanel>;

export default {
  title: 'inspector/context/ContextPanel',
  render: inPanel<Props>(ContextPanel),
  args: {
    chart: 'wheel-round',
    event: 'CALL',
    before: { seat: 0, money: [0, 0, 0], called: [] },
    context: { seat: 0, money: [1800, 0, 0], called: ['T'] },
  },
} satisfies Meta<Props>;

export const Changed: StoryObj<Props> = {};
export const NotRunning: StoryObj<Props> = { args: { context: undefined } };
export const JustBegun: StoryObj<Props> = { args: { before: undefined, event: 'the start' } };
export const NoContext: StoryObj<Props> = { args: { context: {} } };
