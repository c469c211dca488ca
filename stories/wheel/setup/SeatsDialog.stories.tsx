import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { SeatsDialog } from '../../../src/wheel/setup/SeatsDialog';
import type { SeatsDialogProps } from '../../../src/wheel/setup/SeatsDialog';
import { onSet, SIX_SEATS } from '../scenes';

export default {
  title: 'wheel/setup/SeatsDialog',
  render: onSet(SeatsDialog),
  args: { seats: SIX_SEATS.seats, difficulty: 'normal', onDone: fn() },
} satisfies Meta<SeatsDialogProps>;

type Story = StoryObj<SeatsDialogProps>;

export const SixSeats: Story = {};
