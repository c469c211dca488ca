import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { FORMATS } from '../../../machines/wheel';
import { FormatCards } from '../../../src/wheel/setup/FormatCards';
import type { FormatCardsProps } from '../../../src/wheel/setup/FormatCards';
import { onSet } from '../scenes';

export default {
  title: 'wheel/setup/FormatCards',
  render: onSet(FormatCards, '40em'),
  args: { format: 'plain', onChange: fn() },
  argTypes: { format: { control: 'inline-radio', options: FORMATS } },
} satisfies Meta<FormatCardsProps>;

type Story = StoryObj<FormatCardsProps>;

export const Plain: Story = {};
