import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { DeskPanel } from '../../../src/app/desk/DeskPanel';
import type { DeskPanelProps } from '../../../src/app/desk/DeskPanel';
import { mount } from '../../mount';
import { deskView } from './sample';

export default {
  title: 'app/desk/DeskPanel',
  render: mount(DeskPanel, 'stage'),
  args: { title: 'Wheel Of Town', view: deskView(), onAct: fn(), onClose: fn() },
} satisfies Meta<DeskPanelProps>;

type Story = StoryObj<DeskPanelProps>;

export const Open: Story = {};
