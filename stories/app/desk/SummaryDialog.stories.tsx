import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import SummaryDialog from '../../../src/app/desk/SummaryDialog';
import type { SummaryDialogProps } from '../../../src/app/desk/SummaryDialog';
import { mount } from '../../mount';
import { deskView } from './sample';

export default {
  title: 'app/desk/SummaryDialog',
  render: mount(SummaryDialog),
  args: { title: 'Wheel Of Town', view: deskView({ isOver: true }), onClose: fn() },
} satisfies Meta<SummaryDialogProps>;

type Story = StoryObj<SummaryDialogProps>;

export const AtTheEnd: Story = {};
export const InMidGame: Story = { args: { view: deskView() } };
