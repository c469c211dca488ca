import type { Meta, StoryObj } from '@storybook/html';
import Dices from 'lucide-solid/icons/dices';
import { fn } from 'storybook/test';
import { Button } from '../../src/ui/Button';
import type { ButtonProps } from '../../src/ui/Button';
import { mount } from '../mount';

export default {
  title: 'ui/Button',
  render: mount(Button),
  args: { children: 'Roll the dice', look: 'plain', onClick: fn() },
  argTypes: { look: { control: 'inline-radio', options: ['primary', 'plain', 'quiet'] } },
} satisfies Meta<ButtonProps>;

type Story = StoryObj<ButtonProps>;

export const Plain: Story = {};
export const Primary: Story = { args: { look: 'primary', icon: Dices } };
export const Quiet: Story = { args: { look: 'quiet', icon: Dices } };
export const Refused: Story = { args: { whyNot: 'You have already rolled.' } };
