import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { EndingPanel } from '../../../src/inspector/time/EndingPanel';
import { inPanel, uncovered } from '../sample';

type Props = ComponentProps<typeof EndingPanel>;

export default {
  title: 'inspector/time/EndingPanel',
  render: inPanel<Props>(EndingPanel),
  args: {
    ending: { chart: 'checkout', status: 'done', value: { total: 12, items: ['tea', 'jam'] } },
    cover: uncovered,
    onRestart: fn(),
  },
} satisfies Meta<Props>;

export const WithOutput: StoryObj<Props> = {};
export const WithoutOutput: StoryObj<Props> = {
  args: { ending: { chart: 'door', status: 'done', value: undefined, context: { knocks: 3 } } },
};
export const Thrown: StoryObj<Props> = {
  args: {
    ending: { chart: 'checkout', status: 'error', value: new TypeError('The basket is missing.') },
  },
};
