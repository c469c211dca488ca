import type { Meta, StoryObj } from '@storybook/html';
import { StatusLine } from '../../../src/islands/feedback/StatusLine';
import type { StatusLineProps } from '../../../src/islands/feedback/StatusLine';
import { mountThemed } from '../themed';

export default {
  title: 'islands/feedback/StatusLine',
  render: mountThemed(StatusLine),
  args: { instruction: 'Pick a fog hex to reveal it. 11 hexes are still hidden.' },
} satisfies Meta<StatusLineProps>;

export const Instruction: StoryObj<StatusLineProps> = {};
export const WithNews: StoryObj<StatusLineProps> = {
  args: { news: 'Found gold 10. The finder takes 1 of their choice.' },
};
