import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { StatusLine } from '../../../src/witch/play/StatusLine';
import type { StatusLineProps } from '../../../src/witch/play/StatusLine';
import { inScene } from '../sample';

export default {
  title: 'witch/play/StatusLine',
  render: inScene(StatusLine, '532px'),
  args: { text: 'Turn a tile.', tone: 'plain', canSkip: false, onSkip: fn() },
} satisfies Meta<StatusLineProps>;

type Story = StoryObj<StatusLineProps>;

export const Waiting: Story = {};
export const Peeking: Story = {
  args: { text: 'Bonus! Remember these tiles.', tone: 'good', countdown: 4, canSkip: true },
};
export const Missed: Story = {
  args: { text: 'No match. Over to Player 2.', tone: 'bad', canSkip: true },
};
