import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import RulesDialog from '../../../src/wheel/setup/RulesDialog';
import type { RulesDialogProps } from '../../../src/wheel/setup/RulesDialog';
import { CLASSROOM, USUAL_HOUSE } from '../../../machines/wheel';
import { onSet } from '../scenes';

export default {
  title: 'wheel/setup/RulesDialog',
  render: onSet(RulesDialog),
  args: { house: USUAL_HOUSE, onDone: fn(), onClose: fn() },
} satisfies Meta<RulesDialogProps>;

type Story = StoryObj<RulesDialogProps>;

export const Usual: Story = {};
export const ClassroomWithPrizes: Story = {
  args: { house: { ...CLASSROOM, prizes: ['No homework', 'A sticker'] } },
};
