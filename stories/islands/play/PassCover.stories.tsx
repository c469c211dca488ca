import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { COLOURS } from '../../../machines/islands';
import { PassCover } from '../../../src/islands/play/PassCover';
import type { PassCoverProps } from '../../../src/islands/play/PassCover';
import { mountStaged } from './dialogs/staged';

export default {
  title: 'islands/play/PassCover',
  render: mountStaged(PassCover),
  args: { name: 'Blue team', colour: 'blue', onLift: fn() },
  argTypes: { colour: { control: 'inline-radio', options: COLOURS } },
} satisfies Meta<PassCoverProps>;

type Story = StoryObj<PassCoverProps>;

export const NextPlayer: Story = {};
