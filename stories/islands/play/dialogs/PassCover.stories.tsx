import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { COLOURS } from '../../../../machines/islands';
import { PassCover } from '../../../../src/islands/play/dialogs/PassCover';
import type { PassCoverProps } from '../../../../src/islands/play/dialogs/PassCover';
import { mountStaged } from './staged';

export default {
  title: 'islands/play/dialogs/PassCover',
  render: mountStaged(PassCover),
  args: { name: 'Blue team', colour: 'blue', onLift: fn() },
  argTypes: { colour: { control: 'inline-radio', options: COLOURS } },
} satisfies Meta<PassCoverProps>;

type Story = StoryObj<PassCoverProps>;

export const NextPlayer: Story = {};
